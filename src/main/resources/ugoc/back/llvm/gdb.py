# Teaches gdb Go's values and ugoc's goroutines. Under -g it is part of the executable: see docs/debugging.md.
# ugoc.back.llvm.DebugTypes writes the types that it reads.

import contextlib
import re

import gdb
import gdb.printing
import gdb.unwinder

WORD = 8


def number_at(address, size=WORD):
    return int.from_bytes(gdb.selected_inferior().read_memory(address, size), "little")


def value_at(address, kind):
    return gdb.Value(address).cast(kind.pointer()).dereference()


def word_in(value):
    """Reads a pointer or a word, also through the struct of an atomic type."""
    return number_at(int(value.address))


def field_names(kind):
    return [field.name for field in kind.fields()] if kind.code == gdb.TYPE_CODE_STRUCT else []


def field_type(kind, name):
    return kind.strip_typedefs()[name].type


def text_of(string):
    data = gdb.selected_inferior().read_memory(int(string["str"]), int(string["len"]))
    return bytes(data).decode(errors="replace")


def symbol_at(address):
    """With any offset. gdb would take Go's names for Ada's."""
    found = gdb.execute(f"with print demangle off -- info symbol {address}", to_string=True)
    return found.partition(" in section ")[0] if " in section " in found else ""


def type_of_descriptor(symbol):
    return gdb.lookup_type("descriptor_" + symbol.encode().hex()).target()


def is_arm64():
    return "aarch64" in gdb.selected_inferior().architecture().name()


class Printer:
    def __init__(self, value):
        self.value = value


class StringPrinter(Printer):
    def display_hint(self):
        return "string"

    def to_string(self):
        length = int(self.value["len"])
        return self.value["str"].lazy_string("utf-8", length) if length > 0 else ""


class SlicePrinter(Printer):
    def display_hint(self):
        return "array"

    def to_string(self):
        if int(self.value["array"]) == 0:
            return f"{self.value.type.name} nil"
        return f"{self.value.type.name} len {int(self.value['len'])} cap {int(self.value['cap'])}"

    def children(self):
        for index in range(int(self.value["len"])):
            yield str(index), (self.value["array"] + index).dereference()


class MapPrinter(Printer):
    """The layout is that of the library's internal/runtime/maps."""

    GROUPS_OF_TABLE = 16
    EMPTY_OR_DELETED = 0x80

    def display_hint(self):
        return "map"

    def to_string(self):
        return f"{self.value.type.name} " + (f"len {int(self.value['used'])}" if int(self.value) else "nil")

    def children(self):
        for group in self.groups():
            for index in range(WORD):
                if not int(group["F0"]) >> 8 * index & self.EMPTY_OR_DELETED:
                    yield "key", self.part(group["F1"][index]["F0"], "key")
                    yield "element", self.part(group["F1"][index]["F1"], "element")

    def part(self, stored, name):
        """A large key or element is stored behind a pointer."""
        kind = field_type(self.value.type.strip_typedefs().target(), name).target()
        return stored if stored.type.sizeof == kind.sizeof else stored.dereference()

    def groups(self):
        if int(self.value) == 0 or int(self.value["used"]) == 0:
            return
        directory, length = self.value["group"], int(self.value["dirLen"])
        if length == 0:
            yield directory.dereference()
        # Several entries in a row may lead to one table.
        previous = 0
        for index in range(length):
            table = number_at(int(directory) + WORD * index)
            if table != previous:
                first = gdb.Value(number_at(table + self.GROUPS_OF_TABLE)).cast(directory.type)
                for offset in range(number_at(table + self.GROUPS_OF_TABLE + WORD) + 1):
                    yield (first + offset).dereference()
            previous = table


class ChannelPrinter(Printer):
    def __init__(self, value):
        super().__init__(value)
        self.header = value_at(int(value), type_of_descriptor("type:runtime.hchan")) if int(value) else None

    def display_hint(self):
        return "array"

    def length(self):
        return int(self.header["count"])

    def to_string(self):
        if self.header is None:
            return f"{self.value.type.name} nil"
        state = " closed" if number_at(int(self.header["closed"].address), 1) else ""
        return f"{self.value.type.name} len {self.length()} cap {int(self.header['capacity'])}{state}"

    def children(self):
        if self.header is not None:
            buffer = self.header["buffer"].cast(self.value["element"].type.target().pointer())
            for index in range(self.length()):
                place = (int(self.header["oldest"]) + index) % int(self.header["capacity"])
                yield str(index), (buffer + place).dereference()


class InterfacePrinter(Printer):
    TYPE_OF_ITAB = 8
    FLAGS_OF_TYPE = 20
    IS_DIRECT = 1 << 5

    def __init__(self, value):
        super().__init__(value)
        self.descriptor = int(value[value.type.strip_typedefs().fields()[0]])
        if self.descriptor and "tab" in field_names(value.type.strip_typedefs()):
            self.descriptor = number_at(self.descriptor + self.TYPE_OF_ITAB)
        self.symbol = symbol_at(self.descriptor)

    def display_hint(self):
        return "array"

    def to_string(self):
        if self.descriptor == 0:
            return "nil"
        return self.symbol.partition(":")[2] or "a type that reflect has made"

    def content(self):
        data = self.value["data"]
        try:
            kind = type_of_descriptor(self.symbol)
        except gdb.error:
            return data
        if number_at(self.descriptor + self.FLAGS_OF_TYPE, 1) & self.IS_DIRECT:
            return gdb.Value(int(data).to_bytes(WORD, "little"), kind)
        return value_at(int(data), kind)

    def children(self):
        if self.descriptor:
            yield "value", self.content()


def printer_class(kind):
    fields = field_names(kind.strip_typedefs())
    if fields == ["str", "len"] and kind.strip_typedefs().name == "string":
        return StringPrinter
    if fields in (["array", "len", "cap"], ["array", "len", "cap", "first"]):
        return SlicePrinter
    if fields in (["tab", "data"], ["_type", "data"]):
        return InterfacePrinter
    while kind.code == gdb.TYPE_CODE_TYPEDEF:
        if kind.name.startswith("map["):
            return MapPrinter
        if kind.name.startswith(("chan ", "chan<- ", "<-chan ")):
            return ChannelPrinter if gdb.lookup_global_symbol("runtime.goroutines") else None
        kind = kind.target()
    return None


def find_printer(value):
    printer = printer_class(value.type)
    return printer and printer(value)


class Dynamic(gdb.Function):
    """$dynamic(x) is the value that the interface x holds."""

    def invoke(self, value):
        if printer_class(value.type) is not InterfacePrinter:
            raise gdb.GdbError("$dynamic needs an interface")
        return InterfacePrinter(value).content()


def runtime_variable(name):
    symbol = gdb.lookup_global_symbol("runtime." + name)
    if symbol is None:
        raise gdb.GdbError("the minimal runtime has no goroutines")
    return symbol.value()


class Goroutine:
    FINISHED, RUNNABLE, RUNNING, IN_SYSCALL, WAITING = range(5)

    def __init__(self, g):
        self.g = g
        self.id = int(g["goid"])
        self.state = int(g["state"])

    @classmethod
    def all(cls):
        every = runtime_variable("goroutines")["all"]
        found = (cls(every["array"][index].dereference()) for index in range(int(every["len"])))
        return sorted((each for each in found if each.state != cls.FINISHED), key=lambda each: each.id)

    def has_started(self):
        return int(self.g["entry"]) == 0

    def status(self):
        if self.state == self.WAITING:
            return text_of(runtime_variable("waitReasonNames")[int(self.g["reason"])])
        return {self.RUNNABLE: "runnable", self.RUNNING: "running", self.IN_SYSCALL: "syscall"}[self.state]

    def thread(self):
        """The thread that stands on its stack, if any."""
        if word_in(self.g["savedSP"]) != 0:
            return None
        number = number_at(int(self.g["thread"]["id"].address), 4)
        return next((each for each in gdb.selected_inferior().threads() if number in each.ptid[1:]), None)

    def saved_registers(self):
        """Its pc, sp and frame pointer, or None if only its thread has them."""
        step = 4 if is_arm64() else 1  # from a return address back into the call
        if int(self.g["interrupted"]):
            return [int(self.g["interrupted"][name]) for name in ("pc", "sp", "fp")]
        frame = word_in(self.g["savedSP"])
        if frame:
            # As switchStacks has left them.
            fp_at, size = (frame, 160) if is_arm64() else (frame + 40, 56)
            return [number_at(fp_at + WORD) - step, frame + size, number_at(fp_at)]
        return None

    @contextlib.contextmanager
    def selected(self):
        """Lends it the registers of the selected thread, unless it has a thread of its own."""
        thread, frame = gdb.selected_thread(), gdb.selected_frame()
        names = ("pc", "sp", "x29" if is_arm64() else "rbp")
        saved, own = self.saved_registers(), None
        try:
            if saved is None:
                self.thread().switch()
            else:
                own = [int(gdb.newest_frame().read_register(name)) for name in names]
                set_registers(names, saved)
            gdb.newest_frame().select()
            yield
        finally:
            if own is not None:
                set_registers(names, own)
            thread.switch()
            if frame.is_valid():
                frame.select()

    def place(self):
        """The innermost frame outside the runtime."""
        if not self.has_started():
            return "not started"
        with self.selected():
            frame = gdb.newest_frame()
            while frame is not None:
                line = frame.find_sal()
                if line.symtab and line.symtab.filename.endswith(".go") and not frame.name().startswith("runtime."):
                    return f"{frame.name()} at {line.symtab.filename}:{line.line}"
                frame = frame.older()
            return "in the runtime"


def set_registers(names, numbers):
    for name, number in zip(names, numbers):
        gdb.newest_frame().select()
        gdb.execute(f"with language c -- set var ${name} = {number}", to_string=True)


class InfoGoroutines(gdb.Command):
    """List the goroutines, with what each waits for and where. "info goroutines all" adds the runtime's own."""

    def invoke(self, argument, _):
        for goroutine in Goroutine.all():
            if argument == "all" or not goroutine.g["system"]:
                mark = "*" if goroutine.thread() == gdb.selected_thread() else " "
                print(f"{mark} {goroutine.id} [{goroutine.status()}] {goroutine.place()}")


class InGoroutine(gdb.Command):
    """Run a command on a goroutine's stack: goroutine NUMBER|all COMMAND.
    For example, "goroutine 7 bt", or "goroutine 7 frame apply level 3 print x". The command must not resume the program."""

    def invoke(self, argument, _):
        which, _, command = argument.strip().partition(" ")
        if not command:
            raise gdb.GdbError("usage: goroutine NUMBER|all COMMAND")
        chosen = [each for each in Goroutine.all() if which == str(each.id) or which == "all" and not each.g["system"]]
        if not chosen:
            raise gdb.GdbError(f"there is no goroutine {which}")
        for goroutine in chosen:
            print(f"goroutine {goroutine.id} [{goroutine.status()}]:")
            if goroutine.has_started():
                with goroutine.selected():
                    gdb.execute(command)
            else:
                print("not started")


class FromC(gdb.unwinder.Unwinder):
    """Leads from the C stack back to the goroutine's. gdb follows a stack to lower addresses only through a frame named
    __morestack, so this makes one up. runOnCStack's own frame has the same shape."""

    class FrameId:
        def __init__(self, sp, pc):
            self.sp, self.pc = sp, pc

    def __call__(self, frame):
        pc, sp = frame.read_register("pc"), frame.read_register("sp")
        if frame.level() == 0 or not symbol_at(int(pc)).startswith("runtime.runOnCStack +"):
            return None
        try:
            found = gdb.execute("with language c -- info address __morestack", to_string=True)
        except gdb.error:
            return None  # The minimal runtime has none.
        caller = frame.create_unwind_info(self.FrameId(sp + WORD, pc))
        caller.add_saved_register("pc", gdb.Value(int(re.search("0x[0-9a-f]+", found)[0], 16) + 1).cast(pc.type))
        caller.add_saved_register("sp", sp)
        for name in [f"x{number}" for number in range(19, 30)] if is_arm64() else "rbp rbx r12 r13 r14 r15".split():
            caller.add_saved_register(name, frame.read_register(name))
        return caller


gdb.unwinder.register_unwinder(gdb.current_objfile(), FromC("ugoc"), replace=True)
gdb.printing.register_pretty_printer(gdb.current_objfile(), find_printer)
Dynamic("dynamic")
InfoGoroutines("info goroutines", gdb.COMMAND_STATUS)
InGoroutine("goroutine", gdb.COMMAND_STACK, gdb.COMPLETE_COMMAND)
