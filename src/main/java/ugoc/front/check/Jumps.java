package ugoc.front.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.Label;

/** Matches the {@code break}, {@code continue}, {@code goto} and {@code fallthrough} of one function with their targets. */
final class Jumps {
    /** A place in a list of statements, within the places that enclose that list. */
    private record Place(
            List<Stmt> list, int index, @Nullable Place outer) {}

    private record Definition(Label label, Stmt statement, Place place) {}

    private record Goto(Expr.Name label, Place place) {}

    private final PackageCheck check;
    private final Map<String, Definition> labels = new LinkedHashMap<>();
    private final Set<String> usedLabels = new HashSet<>();
    private final List<Goto> gotos = new ArrayList<>();
    private final List<Stmt.Branch> unmatched = new ArrayList<>();

    /** The loops, switches and selects around the current statement, innermost first. */
    private final Deque<Stmt> enclosing = new ArrayDeque<>();

    private final Set<Stmt> brokenOutOf = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Stmt> finalFallthroughs = Collections.newSetFromMap(new IdentityHashMap<>());

    Jumps(PackageCheck check) {
        this.check = check;
    }

    /** Gives the statements that some {@code break} leaves. */
    Set<Stmt> checkBody(Stmt.Block body) {
        visitAll(body.statements(), null);
        gotos.forEach(this::checkGoto);
        for (Stmt.Branch branch : unmatched) {
            Expr.Name label = Objects.requireNonNull(branch.label());
            String keyword = branch.kind().name().toLowerCase(Locale.ROOT);
            boolean defined = labels.containsKey(label.text());
            check.report.error(label, defined ? "invalid %s label %s" : "%s label not defined: %s", keyword, label);
        }
        labels.forEach((name, definition) -> {
            if (!usedLabels.contains(name)) {
                check.report.error(definition.label(), "label %s defined and not used", name);
            }
        });
        return brokenOutOf;
    }

    private void visitAll(List<Stmt> list, @Nullable Place outer) {
        for (int i = 0; i < list.size(); i++) {
            visit(list.get(i), new Place(list, i, outer));
        }
    }

    private void visit(@Nullable Stmt statement, Place place) {
        switch (statement) {
            case Stmt.Labeled labeled -> {
                define(labeled, place);
                visit(labeled.statement(), place);
            }
            case Stmt.Branch branch -> branch(branch, place);
            case Stmt.Block block -> visitAll(block.statements(), place);
            case Stmt.If choice -> {
                visit(choice.then(), place);
                visit(choice.otherwise(), place);
            }
            case Stmt.For loop -> visitInside(loop, List.of(loop.body().statements()), place);
            case Stmt.Range loop -> visitInside(loop, List.of(loop.body().statements()), place);
            case Stmt.Switch choice -> {
                checkFallthroughs(choice.clauses(), false);
                visitInside(
                        choice,
                        choice.clauses().stream().map(Stmt.CaseClause::body).toList(),
                        place);
            }
            case Stmt.TypeSwitch choice -> {
                checkFallthroughs(choice.clauses(), true);
                visitInside(
                        choice,
                        choice.clauses().stream().map(Stmt.CaseClause::body).toList(),
                        place);
            }
            case Stmt.Select select ->
                visitInside(
                        select,
                        select.clauses().stream().map(Stmt.CommClause::body).toList(),
                        place);
            case null, default -> {}
        }
    }

    private void visitInside(Stmt breakable, List<List<Stmt>> bodies, Place place) {
        enclosing.push(breakable);
        bodies.forEach(body -> visitAll(body, place));
        enclosing.pop();
    }

    private void define(Stmt.Labeled labeled, Place place) {
        Expr.Name name = labeled.label();
        var label = new Label(name.text(), check.goPackage, name.start());
        check.facts.definitions.put(name, label);
        Definition earlier = name.isBlank()
                ? null
                : labels.putIfAbsent(name.text(), new Definition(label, labeled.statement(), place));
        if (earlier != null) {
            check.report.add(check.report
                    .at(name, "label %s already defined", name)
                    .withNote(earlier.label().position(), "other definition"));
        }
    }

    private void checkFallthroughs(List<Stmt.CaseClause> clauses, boolean onTypes) {
        for (int i = 0; i < clauses.size(); i++) {
            List<Stmt> body = clauses.get(i).body();
            if (!body.isEmpty()
                    && unlabeled(body.getLast()) instanceof Stmt.Branch last
                    && last.kind() == Stmt.Branch.Kind.FALLTHROUGH) {
                finalFallthroughs.add(last);
                if (onTypes) {
                    check.report.error(last, "cannot fallthrough in type switch");
                } else if (i == clauses.size() - 1) {
                    check.report.error(last, "cannot fallthrough final case in switch");
                }
            }
        }
    }

    private static Stmt unlabeled(Stmt statement) {
        return statement instanceof Stmt.Labeled labeled ? unlabeled(labeled.statement()) : statement;
    }

    private void branch(Stmt.Branch branch, Place place) {
        switch (branch.kind()) {
            case GOTO -> gotos.add(new Goto(Objects.requireNonNull(branch.label()), place));
            case FALLTHROUGH -> {
                if (!finalFallthroughs.contains(branch)) {
                    check.report.error(branch, "fallthrough statement out of place");
                }
            }
            case BREAK ->
                targetOf(branch, _ -> true, "break is not in a loop, switch, or select")
                        .ifPresent(brokenOutOf::add);
            case CONTINUE ->
                targetOf(
                        branch,
                        each -> each instanceof Stmt.For || each instanceof Stmt.Range,
                        "continue is not in a loop");
        }
    }

    @SuppressWarnings("ReferenceEquality") // Nodes are told apart by identity.
    private Optional<Stmt> targetOf(Stmt.Branch branch, Predicate<Stmt> suits, String ifNone) {
        Expr.Name label = branch.label();
        Definition definition = label == null ? null : use(label);
        Optional<Stmt> target = enclosing.stream()
                .filter(each ->
                        suits.test(each) && (label == null || (definition != null && definition.statement() == each)))
                .findFirst();
        if (target.isEmpty() && label == null) {
            check.report.error(branch, "%s", ifNone);
        } else if (target.isEmpty()) {
            unmatched.add(branch);
        }
        return target;
    }

    private @Nullable Definition use(Expr.Name label) {
        usedLabels.add(label.text());
        Definition definition = labels.get(label.text());
        if (definition != null) {
            check.facts.uses.put(label, definition.label());
        }
        return definition;
    }

    /** Spec: a goto may neither enter a block nor "cause any variables to come into scope". */
    @SuppressWarnings("ReferenceEquality")
    private void checkGoto(Goto jump) {
        Expr.Name label = jump.label();
        Definition definition = use(label);
        if (definition == null) {
            check.report.add(Spelling.suggest(
                    check.report.at(label, "label %s not defined", label), label.text(), labels.keySet()));
            return;
        }
        Place target = definition.place();
        Place from = jump.place();
        while (from != null && from.list() != target.list()) {
            from = from.outer();
        }
        if (from == null) {
            check.report.add(check.report
                    .at(label, "goto %s jumps into block", label)
                    .withNote(definition.label().position(), "the label is here"));
            return;
        }
        for (int i = from.index() + 1; i < target.index(); i++) {
            Stmt skipped = unlabeled(target.list().get(i));
            if (skipped instanceof Stmt.Define
                    || (skipped instanceof Stmt.Declaration declaration
                            && declaration.decls().stream().anyMatch(decl -> decl instanceof Decl.Var))) {
                check.report.add(check.report
                        .at(label, "goto %s jumps over variable declaration", label)
                        .withNote(skipped.start(), "declared here"));
                return;
            }
        }
    }
}
