// A line end is a semicolon only after a token that can end a statement.
a +
b // a comment changes nothing
c /* within a line */ d /* over two
lines */ return
i++
f(x,
)
`raw
string`
if
last
