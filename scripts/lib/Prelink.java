import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessFlag;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Rewrites jars in place, so that Java's start-up cache can hold all that they need: {@code java -cp JAR Prelink.java
 * JAR...}. The classes behave as before. Java 25 would otherwise do these things anew in every run:
 *
 * <ul>
 *   <li>load and verify classes that have no stack maps, as picocli's, which are compiled for Java 5;
 *   <li>generate the equals, hashCode and toString of each record;
 *   <li>generate the tests of each switch over types.
 * </ul>
 */
final class Prelink {
    private static final ClassFile FORMAT = ClassFile.of(
            ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
            ClassFile.ClassHierarchyResolverOption.of(
                    ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader())
                            .cached()));
    private static final MethodTypeDesc SWITCH = MethodTypeDesc.of(CD_int, CD_Object, CD_int);
    private static final ClassDesc OBJECTS = ClassDesc.of("java.util.Objects");

    public static void main(String[] jars) throws IOException {
        for (String jar : jars) {
            Path rewritten = Path.of(jar + ".new");
            try (var in = new ZipFile(jar);
                    var out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(rewritten)))) {
                for (ZipEntry entry : Collections.list(in.entries())) {
                    byte[] content = in.getInputStream(entry).readAllBytes();
                    // The same source must give the same jar, whose digest names the compiler in the build cache.
                    var copy = new ZipEntry(entry.getName());
                    copy.setTimeLocal(entry.getTimeLocal());
                    out.putNextEntry(copy);
                    out.write(entry.getName().endsWith(".class") ? rewrite(content) : content);
                }
            }
            Files.move(rewritten, Path.of(jar), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private static byte[] rewrite(byte[] content) {
        ClassModel model = FORMAT.parse(content);
        boolean isOld = model.majorVersion() < ClassFile.JAVA_7_VERSION;
        if (!isOld && model.constantPool().bootstrapMethodCount() == 0) {
            return content;
        }
        ClassDesc self = model.thisClass().asSymbol();
        boolean isInterface = model.flags().has(AccessFlag.INTERFACE);
        var switches = new ArrayList<List<ConstantDesc>>();
        CodeTransform calls = (code, element) -> {
            if (element instanceof InvokeDynamicInstruction call && isOfRecord(call)) {
                writeRecordMethod(code, call);
            } else if (element instanceof InvokeDynamicInstruction call && isTypeSwitch(call)) {
                code.invokestatic(self, "typeSwitch$" + switches.size(), SWITCH, isInterface);
                switches.add(call.bootstrapArgs());
            } else {
                code.with(element);
            }
        };
        ClassTransform additions = ClassTransform.endHandler(type -> {
            if (isOld) {
                type.withVersion(ClassFile.JAVA_7_VERSION, 0);
            }
            for (int index = 0; index < switches.size(); index++) {
                List<ConstantDesc> labels = switches.get(index);
                int flags = ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC;
                type.withMethodBody("typeSwitch$" + index, SWITCH, flags, code -> writeSwitch(code, labels));
            }
        });
        return FORMAT.transformClass(
                model, ClassTransform.transformingMethodBodies(calls).andThen(additions));
    }

    private static boolean isOfRecord(InvokeDynamicInstruction call) {
        return call.bootstrapMethod().owner().equals(ClassDesc.of("java.lang.runtime.ObjectMethods"));
    }

    private static boolean isTypeSwitch(InvokeDynamicInstruction call) {
        return call.bootstrapMethod().methodName().equals("typeSwitch")
                && !call.typeSymbol().parameterType(0).isPrimitive()
                && call.bootstrapArgs().stream()
                        .allMatch(label -> label instanceof ClassDesc type && !type.isPrimitive());
    }

    /** As {@link java.lang.runtime.SwitchBootstraps#typeSwitch}: the first label that fits, from a given one on. */
    private static void writeSwitch(CodeBuilder code, List<ConstantDesc> labels) {
        code.aload(0).ifThen(Opcode.IFNULL, then -> then.iconst_m1().ireturn());
        for (int index = 0; index < labels.size(); index++) {
            Label next = code.newLabel();
            code.iload(1).loadConstant(index).if_icmpgt(next);
            code.aload(0).instanceOf((ClassDesc) labels.get(index)).ifeq(next);
            code.loadConstant(index).ireturn().labelBinding(next);
        }
        code.loadConstant(labels.size()).ireturn();
    }

    /** As {@link java.lang.runtime.ObjectMethods}. The call is all that its method does, so its operands are locals. */
    private static void writeRecordMethod(CodeBuilder code, InvokeDynamicInstruction call) {
        var self = (ClassDesc) call.bootstrapArgs().getFirst();
        List<DirectMethodHandleDesc> fields = call.bootstrapArgs().stream()
                .skip(2)
                .map(DirectMethodHandleDesc.class::cast)
                .toList();
        switch (call.name().stringValue()) {
            case "equals" -> writeEquals(code.pop2(), self, fields);
            case "hashCode" -> {
                code.pop().iconst_0();
                for (DirectMethodHandleDesc field : fields) {
                    load(code.bipush(31).imul().aload(0), field);
                    callHelper(code, field, "hashCode", CD_int, 1).iadd();
                }
            }
            case "toString" -> {
                code.pop().ldc(self).invokevirtual(CD_Class, "getSimpleName", MethodTypeDesc.of(CD_String));
                append(code.ldc("["));
                for (DirectMethodHandleDesc field : fields) {
                    append(code.ldc((field == fields.getFirst() ? "" : ", ") + field.methodName() + "="));
                    append(callHelper(load(code.aload(0), field), field, "toString", CD_String, 1));
                }
                append(code.ldc("]"));
            }
            default -> throw new IllegalArgumentException(call.toString());
        }
    }

    private static void writeEquals(CodeBuilder code, ClassDesc self, List<DirectMethodHandleDesc> fields) {
        code.aload(0).aload(1).ifThen(Opcode.IF_ACMPEQ, then -> then.iconst_1().ireturn());
        code.aload(1)
                .instanceOf(self)
                .ifThen(Opcode.IFEQ, then -> then.iconst_0().ireturn());
        for (DirectMethodHandleDesc field : fields) {
            load(load(code.aload(0), field).aload(1).checkcast(self), field);
            boolean isPrimitive = typeOf(field).isPrimitive();
            callHelper(code, field, isPrimitive ? "compare" : "equals", isPrimitive ? CD_int : CD_boolean, 2)
                    .ifThen(
                            isPrimitive ? Opcode.IFNE : Opcode.IFEQ,
                            then -> then.iconst_0().ireturn());
        }
        code.iconst_1();
    }

    /** Calls a static method that takes values of the field's type: one of Objects, or of a class such as Integer. */
    private static CodeBuilder callHelper(
            CodeBuilder code, DirectMethodHandleDesc field, String name, ClassDesc result, int operands) {
        ClassDesc type = typeOf(field).isPrimitive() ? typeOf(field) : CD_Object;
        Class<?> boxed = MethodType.fromMethodDescriptorString("()" + type.descriptorString(), null)
                .wrap()
                .returnType();
        ClassDesc owner = type.isPrimitive() ? ClassDesc.of(boxed.getName()) : OBJECTS;
        return code.invokestatic(owner, name, MethodTypeDesc.of(result, Collections.nCopies(operands, type)));
    }

    private static CodeBuilder load(CodeBuilder code, DirectMethodHandleDesc field) {
        return code.getfield(field.owner(), field.methodName(), typeOf(field));
    }

    private static ClassDesc typeOf(DirectMethodHandleDesc field) {
        return field.invocationType().returnType();
    }

    private static void append(CodeBuilder code) {
        code.invokevirtual(CD_String, "concat", MethodTypeDesc.of(CD_String, CD_String));
    }
}
