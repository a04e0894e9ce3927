package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ugoc.platform.target.Architecture;

/** Finds a package's {@code .syso} files: objects that go to the linker as they are. */
final class SystemObjects {
    private static final String ELF_64_BIT_LITTLE_ENDIAN = "\u007fELF\2\1";
    private static final int TYPE_OFFSET = 16;
    private static final String RELOCATABLE = "\1\0";

    /** How objects for Windows start. They hold icons and the like, often without "_windows" in the name. */
    private static final List<String> COFF = List.of("L\1", "d\u0086", "d\u00aa");

    private SystemObjects() {}

    static List<Source> in(Path folder, BuildTags tags, Architecture architecture) {
        var objects = new ArrayList<Source>();
        for (String name : Folders.list(folder)) {
            Path file = folder.resolve(name);
            if (name.endsWith(".syso") && tags.admitName(name) && !Files.isDirectory(file)) {
                String content = new String(Folders.read(file), ISO_8859_1);
                if (content.startsWith(ELF_64_BIT_LITTLE_ENDIAN)
                        && content.startsWith(RELOCATABLE + machine(architecture), TYPE_OFFSET)) {
                    objects.add(Source.of(file));
                } else if (COFF.stream().noneMatch(content::startsWith)) {
                    throw new Refusal(file + " is not an ELF object file for " + architecture.goName());
                }
            }
        }
        return objects;
    }

    private static String machine(Architecture architecture) {
        return switch (architecture) {
            case AMD64 -> ">\0";
            case ARM64 -> "\u00b7\0";
        };
    }
}
