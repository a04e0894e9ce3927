// The tokens of Go 1.26, after "Lexical elements" in the language specification.
//
// The input is the file's bytes, one character each, so that a token's index is its byte offset. These rules only find
// where each token ends, and every input matches one of them. ugoc.front.syntax.Tokenizer then checks what is inside (escapes,
// letters beyond ASCII) and inserts the semicolons that line ends stand for.
lexer grammar GoLexer;

// Keywords

BREAK       : 'break';
CASE        : 'case';
CHAN        : 'chan';
CONST       : 'const';
CONTINUE    : 'continue';
DEFAULT     : 'default';
DEFER       : 'defer';
ELSE        : 'else';
FALLTHROUGH : 'fallthrough';
FOR         : 'for';
FUNC        : 'func';
GO          : 'go';
GOTO        : 'goto';
IF          : 'if';
IMPORT      : 'import';
INTERFACE   : 'interface';
MAP         : 'map';
PACKAGE     : 'package';
RANGE       : 'range';
RETURN      : 'return';
SELECT      : 'select';
STRUCT      : 'struct';
SWITCH      : 'switch';
TYPE        : 'type';
VAR         : 'var';

NAME : Letter (Letter | [0-9])*;

// Punctuation

OPEN_PAREN    : '(';
CLOSE_PAREN   : ')';
OPEN_BRACKET  : '[';
CLOSE_BRACKET : ']';
OPEN_BRACE    : '{';
CLOSE_BRACE   : '}';
COMMA         : ',';
SEMICOLON     : ';';
COLON         : ':';
DOT           : '.';
ELLIPSIS      : '...';

// Operators

ASSIGN          : '=';
DEFINE          : ':=';
OPERATOR_ASSIGN : ([-+*/%&|^] | '<<' | '>>' | '&^') '=';
INCREMENT       : '++';
DECREMENT       : '--';
ARROW           : '<-';
TILDE           : '~';
NOT             : '!';
LOGICAL_OR      : '||';
LOGICAL_AND     : '&&';
COMPARISON      : [=!] '=' | [<>] '='?;
PLUS            : '+';
MINUS           : '-';
BAR             : '|';
CARET           : '^';
STAR            : '*';
SLASH           : '/';
PERCENT         : '%';
SHIFT           : '<<' | '>>';
AMPERSAND       : '&';
AND_NOT         : '&^';

// Literals

INT       : Integer;
FLOAT     : Float;
IMAGINARY : (Digits | Integer | Float) 'i';

// The longest match wins, so this takes whatever starts like a number and runs on past a well-formed one.
MALFORMED_NUMBER : '.'? [0-9] [0-9a-zA-Z_]* ('.' [0-9a-zA-Z_]*)?;

RUNE   : '\'' (~['\\\n] | Escape)* '\'';
STRING : '"' (~["\\\n] | Escape)* '"' | '`' ~'`'* '`';

UNCLOSED_RUNE       : '\'' (~['\\\n] | Escape)* '\\'?;
UNCLOSED_STRING     : '"' (~["\\\n] | Escape)* '\\'?;
UNCLOSED_RAW_STRING : '`' ~'`'*;

// Between tokens

NEWLINE          : '\n';
SPACE            : [ \t\r]+ -> skip;
LINE_COMMENT     : '//' ~'\n'*;
BLOCK_COMMENT    : '/*' CommentText '*'+ '/';
UNCLOSED_COMMENT : '/*' CommentText '*'*;

// A character that has no place in Go. The tokenizer gives this type to other tokens it cannot make sense of, too.
ERROR : .;

fragment Letter      : [a-zA-Z_\u0080-\u00FF];
fragment Escape      : '\\' ~'\n';
fragment CommentText : (~'*' | '*'+ ~[*/])*;

fragment Digits    : [0-9] ('_'? [0-9])*;
fragment HexDigits : [0-9a-fA-F] ('_'? [0-9a-fA-F])*;
fragment Exponent  : [+-]? Digits;

fragment Integer
    : [1-9] ('_'? [0-9])*
    | '0' ('_'? [0-7])*
    | '0' [bB] ('_'? [01])+
    | '0' [oO] ('_'? [0-7])+
    | '0' [xX] '_'? HexDigits
    ;

fragment Float
    : (Digits '.' Digits? | '.' Digits) ([eE] Exponent)?
    | Digits [eE] Exponent
    | '0' [xX] ('_'? HexDigits ('.' HexDigits?)? | '.' HexDigits) [pP] Exponent
    ;
