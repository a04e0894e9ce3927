package main

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"time"
)

func plainHTTP(c *corpus) {
	browse(c, httptest.NewServer(site(c)))
}

func secureHTTP(c *corpus) {
	server := httptest.NewUnstartedServer(site(c))
	server.EnableHTTP2 = true
	server.StartTLS()
	browse(c, server)
}

func site(c *corpus) http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /functions/{index}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.Header().Set("Cache-Control", "max-age=60")
		io.WriteString(w, c.records[must(strconv.Atoi(r.PathValue("index")))].Summary)
	})
	routes.HandleFunc("GET /search", func(w http.ResponseWriter, r *http.Request) {
		size := len(r.URL.Query().Get("name")) * 400
		io.WriteString(w, c.prose[:size])
	})
	routes.HandleFunc("POST /notes", func(w http.ResponseWriter, r *http.Request) {
		must(io.ReadAll(r.Body))
		w.WriteHeader(http.StatusCreated)
	})
	return routes
}

func browse(c *corpus, server *httptest.Server) {
	defer server.Close()
	for range 5 {
		for i, r := range c.records {
			method, path, body := "GET", "/functions/"+strconv.Itoa(i), io.Reader(nil)
			switch i % 4 {
			case 0:
				method, path, body = "POST", "/notes", strings.NewReader(r.Summary)
			case 1:
				path = "/search?name=" + url.QueryEscape(r.Name)
			}
			deadline, cancel := context.WithTimeout(context.Background(), time.Minute)
			request := must(http.NewRequestWithContext(deadline, method, server.URL+path, body))
			request.Header.Set("Accept", "text/plain, */*")
			request.Header.Set("X-Request-Id", strconv.FormatInt(r.ID, 16))
			reply := must(server.Client().Do(request))
			must(io.ReadAll(reply.Body))
			check(reply.Body.Close())
			cancel()
		}
	}
}
