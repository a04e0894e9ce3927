package p

//line parser.y:40
var a = )
var b = /*line lexer.l:7:3*/ )
//line :20:1
var c = )
//line bad.y:0
