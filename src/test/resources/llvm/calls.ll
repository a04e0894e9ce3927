source_filename = "command-line-arguments"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"


$"command-line-arguments.First" = comdat nodeduplicate
define weak_odr hidden swiftcc i64 @"command-line-arguments.First"(ptr noalias swiftself %block) #0 noinline "ugoc-check-stack" comdat !dbg !7 {
b0:
  %v1 = alloca [16 x i8], align 8, !ugoc.slot !8
  call void @llvm.memset.p0.i64(ptr align 1 %v1, i8 0, i64 16, i1 false), !dbg !9
  call void @llvm.memmove.p0.p0.i64(ptr align 1 %v1, ptr align 1 %block, i64 16, i1 false), !tbaa !12, !dbg !9
  %v10 = getelementptr inbounds [8 x i8], ptr %v1, i64 0, !dbg !9
  %v11 = load i64, ptr %v10, align 1, !dbg !9
  ret i64 %v11, !dbg !9
}

$"command-line-arguments.Adder" = comdat nodeduplicate
define hidden swiftcc ptr @"command-line-arguments.Adder"(i64 %p0) #0 "ugoc-check-stack" comdat !dbg !13 {
b0:
  %v4 = call swiftcc noalias nonnull ptr @"runtime.newSmall"(i64 4, i64 16) nomerge, !dbg !14
  store ptr @"command-line-arguments.Adder.func1", ptr %v4, !dbg !14
  %v8 = getelementptr inbounds i8, ptr %v4, i64 8, !dbg !14
  store i64 %p0, ptr %v8, align 1, !tbaa !12, !dbg !14
  ret ptr %v4, !dbg !14
}

$"command-line-arguments.Third" = comdat nodeduplicate
define hidden swiftcc { ptr, i64, i64 } @"command-line-arguments.Third"(ptr %p0, i64 range(i64 0, -9223372036854775808) %p1, i64 range(i64 0, -9223372036854775808) %p2, ptr %p3, i64 range(i64 0, -9223372036854775808) %p4, i64 range(i64 0, -9223372036854775808) %p5, ptr noalias swiftself %block) #0 "ugoc-check-stack" comdat !dbg !15 {
b0:
  %v7 = load atomic ptr, ptr %block unordered, align 8, !dbg !16
  %v9 = getelementptr inbounds i8, ptr %block, i64 8, !dbg !16
  %v10 = load atomic i64, ptr %v9 unordered, align 8, !range !17, !dbg !16
  %v12 = getelementptr inbounds i8, ptr %block, i64 16, !dbg !16
  %v13 = load atomic i64, ptr %v12 unordered, align 8, !range !17, !dbg !16
  %t0 = insertvalue { ptr, i64, i64 } poison, ptr %v7, 0, !dbg !16
  %t1 = insertvalue { ptr, i64, i64 } %t0, i64 %v10, 1, !dbg !16
  %t2 = insertvalue { ptr, i64, i64 } %t1, i64 %v13, 2, !dbg !16
  ret { ptr, i64, i64 } %t2, !dbg !16
}

$"command-line-arguments.Adder.func1" = comdat nodeduplicate
define hidden swiftcc i64 @"command-line-arguments.Adder.func1"(i64 %p0, ptr nest %context) #0 "ugoc-check-stack" comdat !dbg !18 {
b0:
  %v3 = getelementptr inbounds i8, ptr %context, i64 8, !dbg !19
  %v4 = load i64, ptr %v3, align 1, !dbg !19
  %v5 = add i64 %p0, %v4, !dbg !19
  ret i64 %v5, !dbg !19
}

declare hidden swiftcc ptr @"runtime.newSmall"(i64, i64) nounwind
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)

attributes #0 = { nounwind null_pointer_is_valid "ugoc-go" "no-builtin-memcpy" "no-builtin-memmove" "frame-pointer"="all" "disable-tail-calls"="true" "target-cpu"="x86-64" "tune-cpu"="generic" "target-features"="" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5}
!1 = !{}
!2 = !DIFile(filename: "command-line-arguments", directory: "")
!3 = !DISubroutineType(types: !1)
!4 = !{i32 7, !"Dwarf Version", i32 4}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !DIFile(filename: "./calls.go", directory: "")
!7 = distinct !DISubprogram(name: "command-line-arguments.First", file: !6, line: 5, scopeLine: 5, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!8 = !{i64 0, i32 1, i32 0}
!9 = !DILocation(line: 5, scope: !7)
!10 = !{!"ugoc"}
!11 = !{!"ugoc-untraced", !10, i64 0}
!12 = !{!11, !11, i64 0}
!13 = distinct !DISubprogram(name: "command-line-arguments.Adder", file: !6, line: 7, scopeLine: 7, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!14 = !DILocation(line: 8, scope: !13)
!15 = distinct !DISubprogram(name: "command-line-arguments.Third", file: !6, line: 12, scopeLine: 12, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!16 = !DILocation(line: 12, scope: !15)
!17 = !{i64 0, i64 -9223372036854775808}
!18 = distinct !DISubprogram(name: "command-line-arguments.Adder.func1", file: !6, line: 8, scopeLine: 8, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!19 = !DILocation(line: 8, scope: !18)
!0 = distinct !DICompileUnit(language: DW_LANG_Go, file: !2, producer: "ugoc", emissionKind: LineTablesOnly, nameTableKind: None)
