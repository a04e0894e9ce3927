// The syntax of Go 1.26, after the language specification.
//
// One token decides every choice: the parser takes the first alternative that can start with the next token, and enters
// an optional or repeated part whenever it can (see FirstFitPrediction). Where Go needs more than that, a predicate from
// GoParserBase looks ahead. The parser never backs up, and it fails at the first token that cannot continue the program.
//
// The rules accept a little more than Go does wherever that lets the AST builder say in plain words what is wrong.
parser grammar GoParser;

options {
    tokenVocab = GoLexer;
    superClass = GoParserBase;
}

// Files

sourceFile    : packageClause topLevelList EOF;
packageClause : 'package' NAME semicolon;
topLevelList  : topLevelItem*;
topLevelItem  : (function | declaration) semicolon;

// A separator may be left out before a closing bracket.
semicolon : ';' | {atClosingBracket()}?;
comma     : ',' | {atClosingBracket()}?;

// Declarations

declaration
    : keyword=('import' | 'const' | 'var' | 'type') ('(' specList ')' | spec)
    ;

specList : specItem*;
specItem : spec semicolon;

spec
    : {declares(IMPORT)}? importSpec
    | {declares(TYPE)}? typeSpec
    | valueSpec
    ;

importSpec : alias=(NAME | '.')? path=(STRING | RUNE | INT | FLOAT | IMAGINARY);
typeSpec   : NAME ({atTypeParameters()}? typeParameters)? '='? type;
valueSpec  : nameList ('=' expressionList | {declares(VAR) || atType()}? type ('=' expressionList)? | {declares(CONST)}?);
nameList   : NAME (',' NAME)*;

function : 'func' receiver=parameters? NAME typeParameters? signature block?;

// In "(a, b int)" the "a" is parsed as a type; the builder makes it a name once it has seen the whole list.
signature      : parameters (results=parameters | type)?;
parameters     : '(' (parameter comma)* ')';
parameter      : ({atNameBeforeType()}? NAME)? '...'? type;
typeParameters : '[' (typeParameter comma)* ']';
typeParameter  : ({atNameBeforeType()}? NAME)? union;

// Types

type
    : typeName
    | pointerType
    | '(' type ')'
    | 'func' signature
    | typeLiteral
    ;

typeLiteral
    : arrayType
    | mapType
    | channelType
    | structType
    | interfaceType
    ;

typeName      : NAME ('.' NAME)? typeArguments?;
typeArguments : '[' (type comma)+ ']';
pointerType   : '*' type;
arrayType     : '[' ('...' | expression)? ']' type;
mapType       : 'map' '[' key=type ']' value=type;
channelType   : (receive='<-' 'chan' | 'chan' send='<-'?) type;

structType : 'struct' '{' fieldList '}';
fieldList  : field*;
field      : ({atFieldNames()}? nameList)? type tag=STRING? semicolon;

interfaceType    : 'interface' '{' elementList '}';
elementList      : interfaceElement*;
interfaceElement : ({atMethod()}? NAME typeParameters? signature | union) semicolon;
union            : term ('|' term)*;
term             : '~'? type;

// Expressions. Operators stay in a flat row here, which keeps the tree shallow; the builder applies precedence.

expressionList : expression (',' expression)*;
expression     : unary (binaryOperator unary)*;
unary          : prefix* operand ({atSuffix()}? suffix)*;

binaryOperator : '||' | '&&' | COMPARISON | '+' | '-' | '|' | '^' | '*' | '/' | '%' | SHIFT | '&' | '&^';
prefix         : '+' | '-' | '!' | '^' | '*' | '&' | '<-' | '~';

// Types are operands too, as in make([]int, n) and []byte(s). The builder turns <-(chan T) into a channel type.
operand
    : NAME
    | literal=(INT | FLOAT | IMAGINARY | RUNE | STRING)
    | '(' expression ')'
    | 'func' signature block?
    | typeLiteral
    ;

suffix
    : '.' (NAME | '(' ('type' | type) ')')
    | arguments
    | index
    | literalValue
    ;

arguments    : '(' (expression '...'? comma)* ')';
index        : '[' (slice | first=expression (slice | comma (expression comma)*)) ']';
slice        : ':' high=expression? (':' max=expression?)?;
literalValue : '{' (element comma)* '}';
element      : (literalValue | expression) (':' (literalValue | expression))?;

// Statements

block         : '{' statementList '}';
statementList : statementItem*;
statementItem : statement semicolon | ';';

statement
    : {atLabel()}? labeledStatement
    | simpleStatement
    | declaration
    | block
    | ifStatement
    | forStatement
    | switchStatement
    | selectStatement
    | returnStatement
    | callStatement
    | branchStatement
    ;

simpleStatement
    : left=expressionList
      ( operator=('=' | ':=') right=expressionList
      | operator=(OPERATOR_ASSIGN | '<-') expression
      | operator=('++' | '--')
      )?
    ;

labeledStatement : NAME ':' statement?;
returnStatement  : 'return' expressionList?;
callStatement    : ('go' | 'defer') expression;
branchStatement  : ('break' | 'continue') NAME? | 'goto' NAME | 'fallthrough';

// The builder checks that a condition is an expression, and finds the "x.(type)" that makes a type switch.
ifStatement     : 'if' header block ('else' (ifStatement | block))?;
switchStatement : 'switch' header '{' clauseList '}';
selectStatement : 'select' '{' clauseList '}';
header          : first=simpleStatement? (';' second=simpleStatement?)?;

clauseList : clause*;
clause     : ('default' | 'case' ({inSelect()}? simpleStatement | expressionList)) ':' statementList;

forStatement : 'for' ({atRangeClause()}? rangeClause | forClause) block;
forClause    : first=simpleStatement? (';' condition=simpleStatement? ';' post=simpleStatement?)?;
rangeClause  : (expressionList operator=('=' | ':='))? 'range' expression;
