package ugoc.front.check;

import java.util.List;
import ugoc.front.source.Diagnostics;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Scope;
import ugoc.front.types.Universe;

/**
 * One run of the checker: what it has found so far, and the specialists that do the work. Expressions contain types and
 * statements, and these contain expressions, so the specialists reach each other through this object.
 */
final class PackageCheck {
    final List<SourceUnit> files;
    final Checker.Options options;
    final Facts facts = new Facts();
    final Scope packageScope = Universe.newPackageScope();
    final GoPackage goPackage;
    final Reporter report;
    final Agenda agenda;
    final Usage usage;
    final InitializationOrder initializationOrder;
    final InstantiationGraph instantiationGraph;
    final Limits limits;

    final Declarations declarations = new Declarations(this);
    final TypeDeclarations typeDeclarations = new TypeDeclarations(this);
    final FunctionChecks functions = new FunctionChecks(this);
    final TypeExpressions types = new TypeExpressions(this);
    final InterfaceExpressions interfaces = new InterfaceExpressions(this);
    final Expressions expressions = new Expressions(this);
    final Identifiers identifiers = new Identifiers(this);
    final Selectors selectors = new Selectors(this);
    final Operators operators = new Operators(this);
    final Indexing indexing = new Indexing(this);
    final CompositeLiterals compositeLiterals = new CompositeLiterals(this);
    final Calls calls = new Calls(this);
    final Builtins builtins = new Builtins(this);
    final Conversions conversions = new Conversions(this);
    final Generics generics = new Generics(this);
    final UntypedValues untyped = new UntypedValues(this);
    final Assignability assignability = new Assignability(this);
    final Implementations implementations = new Implementations(this);
    final Assignments assignments = new Assignments(this);
    final Advice advice = new Advice(this);
    final Statements statements = new Statements(this);

    private int oldestMinor = LanguageVersion.LATEST.minor();

    PackageCheck(String path, List<SourceUnit> files, Checker.Options options, Diagnostics diagnostics) {
        this.files = files;
        this.options = options;
        this.goPackage = new GoPackage(path, files.getFirst().packageName().text(), packageScope, facts.localTypes);
        this.report = new Reporter(files, goPackage, diagnostics);
        this.agenda = new Agenda(report);
        this.usage = new Usage(report);
        this.initializationOrder = new InitializationOrder(report, facts);
        this.instantiationGraph = new InstantiationGraph(report);
        this.limits = new Limits(report);
    }

    void setVersion(SourceUnit file, LanguageVersion version) {
        facts.versions.put(file, version);
        oldestMinor = Math.min(oldestMinor, version.minor());
    }

    /** Whether the file of a node is written in Go 1.{@code minor} or later. */
    boolean allows(Node node, int minor) {
        return minor <= oldestMinor || version(node).isAtLeast(minor);
    }

    /** Reports a feature that is newer than the language version of the file that uses it. */
    void requireVersion(Node node, int minor, String feature) {
        if (!allows(node, minor)) {
            report.add(report.at(node, "%s requires go1.%s or later", feature, minor)
                    .withNote("this file is " + version(node) + "; check go.mod and any //go:build line"));
        }
    }

    private LanguageVersion version(Node node) {
        return facts.versions.getOrDefault(report.fileOf(node.start()), options.version());
    }
}
