package ugoc.front.syntax.ast;

import ugoc.front.source.Span;

/** Any part of the tree. Positions are those of {@link ugoc.front.source.FileSet}. */
public sealed interface Node
        permits Expr, Stmt, Decl, Field, Stmt.CaseClause, Stmt.CommClause, Decl.ConstSpec, SourceUnit {
    /** The position of the first byte. */
    int start();

    /** The position just past the last byte. */
    int end();

    /** Where the node does its work, and so where a panic is reported: an operator or opening bracket, if it has one. */
    default int position() {
        return start();
    }

    default Span span() {
        return new Span(start(), end());
    }
}
