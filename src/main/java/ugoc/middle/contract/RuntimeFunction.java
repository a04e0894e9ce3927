package ugoc.middle.contract;

import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.Signature;
import ugoc.front.types.Type;
import ugoc.middle.abi.Shape;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.CallEffect;

/**
 * The functions of package {@code runtime} that compiled code calls without the program naming them.
 *
 * <p>Each has its Go declaration beside it. The compiler needs only the shape, one letter a machine value:
 * {@code p}ointer, {@code i}nt, {@code b}ool, {@code f}loat64, float32 ({@code g}), 32-bit {@code w}ord, 16-bit
 * {@code h}alf word and b{@code y}te. Any integer of 64 bits is an {@code i}; a string is {@code pi}, a slice {@code pii} and
 * an interface {@code pp}. Every shape fits in registers on every target, and {@link ContractCheck}
 * compares it with the declaration.
 */
public enum RuntimeFunction {
    // Memory.
    /** {@code newobject(t *_type) unsafe.Pointer}: zeroed. */
    NEW_OBJECT("newobject", "p", "p", CallEffect.ALLOCATES),
    /** {@code newSmall(kind, size uintptr) unsafe.Pointer}: 1, 2, 3, 4, 6 or 8 words of kind {@code 1<<words | mask}. */
    NEW_SMALL("newSmall", "ii", "p", CallEffect.ALLOCATES),
    /** {@code newWithMask(size, mask uintptr) unsafe.Pointer}: up to 64 words, with a bit set for each pointer. */
    NEW_WITH_MASK("newWithMask", "ii", "p", CallEffect.ALLOCATES),
    /** {@code newPointerFree(size, align uintptr) unsafe.Pointer}: zeroed; the size is not 0. */
    NEW_POINTER_FREE("newPointerFree", "ii", "p", CallEffect.ALLOCATES),
    /** {@code makeslice(elem *_type, len, cap int) unsafe.Pointer}: panics on a bad length or capacity. */
    MAKE_SLICE("makeslice", "pii", "p", CallEffect.ALLOCATES),
    /** {@code growslice(old unsafe.Pointer, newLen, oldCap, added int, elem *_type) slice}. */
    GROW_SLICE("growslice", "piiip", "pii"),
    /** Follows an assignment to {@code MemProfileRate}, which the allocator's fast path does not read. */
    APPLY_MEM_PROFILE_RATE("applyMemProfileRate", "", ""),
    /** {@code noteWritten(p unsafe.Pointer)}: a write barrier for the whole object. */
    NOTE_WRITTEN("noteWritten", "p", ""),
    /** {@code unsafeslice(elemSize uintptr, data unsafe.Pointer, len int)}: panics if they make no slice. */
    CHECK_UNSAFE_SLICE("unsafeslice", "ipi", ""),
    /** {@code unsafestring(data unsafe.Pointer, len int)}: panics if they make no string. */
    CHECK_UNSAFE_STRING("unsafestring", "pi", ""),

    // Strings. A buffer is 32 elements on the caller's stack that the result may use, or nil.
    /** {@code concatstring2(buffer *[32]byte, a, b string) string}. */
    CONCATENATE_TWO("concatstring2", "ppipi", "pi"),
    /** {@code concatstrings(buffer *[32]byte, parts []string) string}. */
    CONCATENATE("concatstrings", "ppii", "pi"),
    /** {@code cmpstring(a, b string) int}. */
    COMPARE_STRINGS("cmpstring", "pipi", "i", CallEffect.READS),
    /** {@code slicebytetostring(buffer *[32]byte, data *byte, n int) string}. */
    BYTES_TO_STRING("slicebytetostring", "ppi", "pi"),
    /** {@code stringtoslicebyte(buffer *[32]byte, s string) []byte}. */
    STRING_TO_BYTES("stringtoslicebyte", "ppi", "pii"),
    /** {@code slicerunetostring(buffer *[32]byte, runes []rune) string}. */
    RUNES_TO_STRING("slicerunetostring", "ppii", "pi"),
    /** {@code stringtoslicerune(buffer *[32]rune, s string) []rune}. */
    STRING_TO_RUNES("stringtoslicerune", "ppi", "pii"),
    /** {@code intstring(buffer *[4]byte, r int64) string}. */
    RUNE_TO_STRING("intstring", "pi", "pi"),
    /** {@code decoderune(s string, at int) (r rune, next int)}: only for a byte that is not ASCII. */
    DECODE_RUNE("decoderune", "pii", "wi", CallEffect.READS),

    /** {@code complex128div(a, b complex128) complex128}. */
    DIVIDE_COMPLEX("complex128div", "ffff", "ff"),

    // Interfaces.
    /** {@code convT16(v uint16) unsafe.Pointer}: the data word for a value, without allocating if it is small. */
    BOX_16("convT16", "h", "p"),
    /** {@code convT32(v uint32) unsafe.Pointer}. */
    BOX_32("convT32", "w", "p"),
    /** {@code convT64(v uint64) unsafe.Pointer}. */
    BOX_64("convT64", "i", "p"),
    /** {@code convTstring(s string) unsafe.Pointer}. */
    BOX_STRING("convTstring", "pi", "p"),
    /** {@code convTslice(s []byte) unsafe.Pointer}. */
    BOX_SLICE("convTslice", "pii", "p"),
    /** {@code rememberItab(inter *interfacetype, t *_type, place *uintptr) *itab}: has no first method if t lacks one. */
    REMEMBER_ITAB("rememberItab", "ppp", "p"),
    /** {@code efaceeq(t *_type, x, y unsafe.Pointer) bool}: compares data words; t may be nil. */
    EQUAL_DATA("efaceeq", "ppp", "b"),

    // Hashing. Each is func(p unsafe.Pointer, seed uintptr) uintptr, and agrees with typehash.
    HASH_32("memhash32", "pi", "i"),
    HASH_64("memhash64", "pi", "i"),
    HASH_128("memhash128", "pi", "i"),
    HASH_STRING("strhash", "pi", "i"),
    /** {@code typehash(t *_type, p unsafe.Pointer, seed uintptr) uintptr}: any type. */
    HASH_ANY("typehash", "ppi", "i"),
    /** {@code hashDynamic(t *_type, dataWord *unsafe.Pointer, seed uintptr) uintptr}: what an interface holds. */
    HASH_DYNAMIC("hashDynamic", "ppi", "i"),
    /** {@code memhash(p unsafe.Pointer, seed, size uintptr) uintptr}: plain memory of another size than 4, 8 or 16. */
    HASH_MEMORY("memhash", "pii", "i"),

    // Maps. The look-ups and assignments are defined by internal/runtime/maps.
    /** {@code makemap(t *maptype, hint int, m *maps.Map) *maps.Map}: m is zeroed stack memory to use, or nil. */
    MAKE_MAP("makemap", "pip", "p"),
    /** {@code mapaccess2(t *maptype, m *maps.Map, key unsafe.Pointer) (unsafe.Pointer, bool)}. */
    MAP_FIND("mapaccess2", "ppp", "pb"),
    MAP_FIND_32("mapaccess2_fast32", "ppw", "pb"),
    MAP_FIND_64("mapaccess2_fast64", "ppi", "pb"),
    MAP_FIND_PAIR("mapaccess2_pair", "ppii", "pb"),
    MAP_FIND_STRING("mapaccess2_faststr", "pppi", "pb"),
    /** {@code mapassign(t *maptype, m *maps.Map, key unsafe.Pointer) unsafe.Pointer}. */
    MAP_FIND_INTERFACE("mapaccess2_interface", "ppppp", "pb"),
    MAP_ASSIGN("mapassign", "ppp", "p"),
    MAP_ASSIGN_32("mapassign_fast32", "ppw", "p"),
    MAP_ASSIGN_64("mapassign_fast64", "ppi", "p"),
    MAP_ASSIGN_POINTER("mapassign_fast64ptr", "ppp", "p"),
    MAP_ASSIGN_PAIR("mapassign_pair", "ppii", "p"),
    MAP_ASSIGN_STRING("mapassign_faststr", "pppi", "p"),
    /** {@code mapdelete(t *maptype, m *maps.Map, key unsafe.Pointer)}. */
    MAP_DELETE("mapdelete", "ppp", ""),
    MAP_DELETE_32("mapdelete_fast32", "ppw", ""),
    MAP_DELETE_64("mapdelete_fast64", "ppi", ""),
    MAP_DELETE_PAIR("mapdelete_pair", "ppii", ""),
    MAP_DELETE_STRING("mapdelete_faststr", "pppi", ""),
    /** {@code mapclear(t *maptype, m *maps.Map)}. */
    MAP_CLEAR("mapclear", "pp", ""),
    /** {@code mapIterStart(t *maptype, m *maps.Map, it *maps.Iter)}: it is zeroed, and left at the first entry. */
    MAP_ITERATE("mapIterStart", "ppp", ""),
    /** {@code mapIterNext(it *maps.Iter)}. */
    MAP_NEXT("mapIterNext", "p", ""),

    // Goroutines and channels.
    /** {@code newproc(fn func())}. */
    GO("newproc", "p", ""),
    /** {@code makechan(t *chantype, size int) *hchan}. */
    MAKE_CHANNEL("makechan", "pi", "p"),
    /** {@code chansend1(c *hchan, value unsafe.Pointer)}. */
    SEND("chansend1", "pp", ""),
    /** {@code chanrecv2(c *hchan, into unsafe.Pointer) (ok bool)}: stores zero if closed; into may be nil. */
    RECEIVE("chanrecv2", "pp", "b"),
    /** {@code closechan(c *hchan)}. */
    CLOSE("closechan", "p", ""),
    /** {@code chanlen(c *hchan) int}. */
    CHANNEL_LENGTH("chanlen", "p", "i"),
    /** {@code chancap(c *hchan) int}. */
    CHANNEL_CAPACITY("chancap", "p", "i"),
    /**
     * {@code selectCase(cases *scase, n int, block bool) (index int, received bool)}: the index is -1 for the default.
     * An {@code scase} is {@code struct{c *hchan; value unsafe.Pointer; send bool; _ [13]uintptr}}, 128 bytes on the
     * caller's stack, whose uninitialized tail is the runtime's to use. There may be no cases.
     */
    SELECT("selectCase", "pib", "ib"),

    // Defer and recover: see docs/abi.md.
    ENTER_DEFER_FRAME("enterDeferFrame", "p", ""),
    CHECKPOINT("checkpoint", "p", "b", CallEffect.RETURNS_TWICE),
    LEAVE_DEFER_FRAME("leaveDeferFrame", "p", ""),
    /** {@code deferInOuterFrame(frame *deferFrame, fn func())}: the frame may be another goroutine's. */
    DEFER_IN_OUTER_FRAME("deferInOuterFrame", "pp", ""),
    CLAIM_RECOVER("claimRecover", "i", "p"),
    FORWARD_RECOVER("forwardRecover", "ii", ""),
    RECOVER("gorecover", "p", "pp"),

    // Panics.
    /** {@code gopanic(v any)}. */
    PANIC("gopanic", "pp", "", CallEffect.PANICS),
    PANIC_NIL("sigpanic", "", "", CallEffect.PANICS),
    /** {@code panicNilField(offset uintptr)}: the same, for a field that lies that far from the nil pointer. */
    PANIC_NIL_FIELD("panicNilField", "i", "", CallEffect.PANICS),
    PANIC_DIVIDE("panicdivide", "", "", CallEffect.PANICS),
    PANIC_SHIFT("panicshift", "", "", CallEffect.PANICS),
    /** {@code panicBounds(x, y int, code uint8)}: an abi.BoundsErrorCode, plus 128 if x is unsigned. */
    PANIC_BOUNDS("panicBounds", "iiy", "", CallEffect.PANICS),
    /** {@code panicAssertion(have, want, from *_type)}: have is nil for a nil interface; want may be an interface. */
    PANIC_ASSERTION("panicAssertion", "ppp", "", CallEffect.PANICS),
    /** {@code panicRange(state int)}: an iterator misbehaved; the state is an abi.RF_State. */
    PANIC_RANGE("panicRange", "i", "", CallEffect.PANICS),
    /** {@code panicNilReceiver(path, typeName, method string)}: a value method was called through a nil pointer. */
    PANIC_NIL_RECEIVER("panicNilReceiver", "pipipi", "", CallEffect.PANICS),

    // print and println.
    PRINT_LOCK("printlock", "", ""),
    PRINT_UNLOCK("printunlock", "", ""),
    PRINT_BOOL("printbool", "b", ""),
    /** {@code printint(int64)}. */
    PRINT_INT("printint", "i", ""),
    /** {@code printuint(uint64)}. */
    PRINT_UINT("printuint", "i", ""),
    PRINT_FLOAT_32("printfloat32", "g", ""),
    PRINT_FLOAT_64("printfloat64", "f", ""),
    PRINT_COMPLEX_64("printcomplex64", "gg", ""),
    PRINT_COMPLEX_128("printcomplex128", "ff", ""),
    /** {@code printstring(string)}: also for the spaces and the newline of println. */
    PRINT_STRING("printstring", "pi", ""),
    PRINT_POINTER("printpointer", "p", ""),
    /** {@code printslice([]byte)}. */
    PRINT_SLICE("printslice", "pii", ""),
    /** {@code printinterface(typeWord, data unsafe.Pointer)}. */
    PRINT_INTERFACE("printinterface", "pp", "");

    private static final String LETTERS = "pibfgwhy";
    private static final List<BasicType> SCALARS = List.of(
            BasicType.UNSAFE_POINTER,
            BasicType.INT,
            BasicType.BOOL,
            BasicType.FLOAT64,
            BasicType.FLOAT32,
            BasicType.UINT32,
            BasicType.UINT16,
            BasicType.UINT8);

    private final String symbol;
    private final String parameters;
    private final String results;
    private final CallEffect effect;

    RuntimeFunction(String name, String parameters, String results) {
        this(name, parameters, results, CallEffect.UNKNOWN);
    }

    RuntimeFunction(String name, String parameters, String results, CallEffect effect) {
        this.symbol = Symbols.member(RuntimeSymbol.PACKAGE, name);
        this.parameters = parameters;
        this.results = results;
        this.effect = effect;
    }

    public String symbol() {
        return symbol;
    }

    public CallEffect effect() {
        return effect;
    }

    public List<Type> parameters() {
        return decode(parameters);
    }

    public List<Type> results() {
        return decode(results);
    }

    /** As the table above spells it. */
    String shape() {
        return spell(parameters, results);
    }

    static String shapeOf(Signature signature) {
        return spell(encode(signature.parameters()), encode(signature.results()));
    }

    private static String spell(String parameters, String results) {
        return "\"" + parameters + "\", \"" + results + "\"";
    }

    /** A value that is held in memory has no letter, and gets a question mark. */
    private static String encode(List<Type> types) {
        var letters = new StringBuilder();
        for (Type type : types) {
            Shape shape = Shape.of(type);
            letters.append(shape.inMemory() ? "?" : "");
            for (Shape.Part part : shape.parts()) {
                BasicType scalar = part.type();
                letters.append(
                        scalar.isInteger()
                                ? "yhwi".charAt(Integer.numberOfTrailingZeros(scalar.size()))
                                : LETTERS.charAt(SCALARS.indexOf(scalar)));
            }
        }
        return letters.toString();
    }

    private static List<Type> decode(String shape) {
        return shape.chars()
                .<Type>mapToObj(letter -> SCALARS.get(LETTERS.indexOf(letter)))
                .toList();
    }
}
