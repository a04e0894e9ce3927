package ugoc.front.types;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declared function, a declared method, or a method of an interface. */
public final class FunctionSymbol extends Symbol {
    /** The order of method tables, which {@code reflect} relies on: exported first, then by name and package. */
    public static final Comparator<FunctionSymbol> METHOD_ORDER = Comparator.comparing(
                    (FunctionSymbol method) -> !method.isExported())
            .thenComparing(FunctionSymbol::name, Names::compare)
            .thenComparing(FunctionSymbol::qualifier, Names::compare);

    private final Lazy<Signature> signature;
    private final @Nullable NamedType receiverBase;
    private final boolean pointerReceiver;
    private FunctionSymbol origin = this;
    private @Nullable String linkName;

    /** A function, or a method of an interface. */
    public FunctionSymbol(String name, @Nullable GoPackage goPackage, int position, Lazy<Signature> signature) {
        super(name, goPackage, position);
        this.signature = signature;
        this.receiverBase = null;
        this.pointerReceiver = false;
    }

    /** A method declared on {@code receiverBase} or on a pointer to it. */
    public FunctionSymbol(
            String name, int position, NamedType receiverBase, boolean pointerReceiver, Lazy<Signature> signature) {
        super(name, receiverBase.goPackage(), position);
        this.signature = signature;
        this.receiverBase = receiverBase;
        this.pointerReceiver = pointerReceiver;
    }

    FunctionSymbol instantiateFor(NamedType instance) {
        Lazy<Signature> instantiated = Lazy.from(() -> instance.substitution().apply(signature()));
        var method = new FunctionSymbol(name(), position(), instance, pointerReceiver, instantiated);
        method.origin = this;
        return method;
    }

    /** The signature, without the receiver. */
    public Signature signature() {
        return signature.get();
    }

    @Override
    public Signature type() {
        return signature();
    }

    /**
     * The named type that this method is declared on: the generic type for a method as declared, the instance for a
     * method of an instance. Null for a function or a method of an interface.
     */
    public @Nullable NamedType receiverBase() {
        return receiverBase;
    }

    public boolean hasPointerReceiver() {
        return pointerReceiver;
    }

    /** The receiver's type, such as {@code *List[T]}. Null for a function or a method of an interface. */
    public @Nullable Type receiver() {
        if (receiverBase == null) {
            return null;
        }
        Type base = receiverBase.isGeneric() ? receiverBase.instantiate(receiverBase.typeParameters()) : receiverBase;
        return pointerReceiver ? new PointerType(base) : base;
    }

    /** For a method of an instantiated type, the method as declared; otherwise this symbol. */
    public FunctionSymbol origin() {
        return origin;
    }

    /** The type parameters in scope in the body: the function's own, or those of the receiver's type. */
    public List<TypeParameter> typeParameters() {
        return receiverBase == null ? signature().typeParameters() : receiverBase.typeParameters();
    }

    /** The declaring package's path if the name is not exported, else empty. */
    public String qualifier() {
        return Names.qualifier(name(), packagePath());
    }

    public boolean hasName(String otherName, String otherQualifier) {
        return name().equals(otherName) && qualifier().equals(otherQualifier);
    }

    /** The linker symbol that {@code //go:linkname} gives this function, as in {@code runtime.nanotime}. */
    public @Nullable String linkName() {
        return linkName;
    }

    public void setLinkName(@Nullable String linkName) {
        this.linkName = linkName;
    }
}
