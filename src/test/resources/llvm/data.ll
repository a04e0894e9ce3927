source_filename = "command-line-arguments"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@"command-line-arguments.Greeting" = weak hidden global <{ ptr, [8 x i8] }> <{ ptr @".string.1", [8 x i8] c"\10\00\00\00\00\00\00\00" }>, section ".data.0", align 8
@".string.1" = private unnamed_addr constant [16 x i8] c"a \22quoted\22 line\0A", section ".rodata.1", align 1
@".entry.2" = private unnamed_addr constant <{ ptr, [8 x i8], ptr, [8 x i8] }> <{ ptr @"command-line-arguments.Greeting", [8 x i8] c"\01\00\00\00\00\00\00\00", ptr @"type:.mask.0100000000000000", [8 x i8] c"\01\00\00\00\00\00\00\00" }>, section "ugoc_roots", align 8, !associated !6
$"type:.mask.0100000000000000" = comdat any
@"type:.mask.0100000000000000" = linkonce_odr hidden constant [8 x i8] c"\01\00\00\00\00\00\00\00", section ".rodata.3", comdat, align 8
@"command-line-arguments.Table" = hidden global [8 x i8] c"\00\00\02\01\00\00\00\00", section ".data.4", align 8
@"command-line-arguments.Pointer" = hidden global ptr @"command-line-arguments.Table", section ".data.5", align 8
@".entry.6" = private unnamed_addr constant <{ ptr, [8 x i8], ptr, [8 x i8] }> <{ ptr @"command-line-arguments.Pointer", [8 x i8] c"\01\00\00\00\00\00\00\00", ptr @"type:.mask.0100000000000000", [8 x i8] c"\01\00\00\00\00\00\00\00" }>, section "ugoc_roots", align 8, !associated !7
@llvm.compiler.used = appending global [2 x ptr] [ptr @".entry.2", ptr @".entry.6"], section "llvm.metadata"


attributes #0 = { nounwind null_pointer_is_valid "ugoc-go" "no-builtin-memcpy" "no-builtin-memmove" "frame-pointer"="all" "disable-tail-calls"="true" "target-cpu"="x86-64" "tune-cpu"="generic" "target-features"="" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5}
!1 = !{}
!2 = !DIFile(filename: "command-line-arguments", directory: "")
!3 = !DISubroutineType(types: !1)
!4 = !{i32 7, !"Dwarf Version", i32 4}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{ptr @"command-line-arguments.Greeting"}
!7 = !{ptr @"command-line-arguments.Pointer"}
!0 = distinct !DICompileUnit(language: DW_LANG_Go, file: !2, producer: "ugoc", emissionKind: LineTablesOnly, nameTableKind: None)
