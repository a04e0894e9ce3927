# -C withc -g .
break report.c:4
run
#> report (n=42) at *report.c:4
bt
#> twice (*) at *main.go:6
#> main.main () at *main.go:11
