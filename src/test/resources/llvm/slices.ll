source_filename = "command-line-arguments"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"


$"command-line-arguments.At" = comdat nodeduplicate
define hidden swiftcc i32 @"command-line-arguments.At"(ptr %p0, i64 range(i64 0, -9223372036854775808) %p1, i64 range(i64 0, -9223372036854775808) %p2, i64 %p3) #0 "ugoc-check-stack" comdat !dbg !7 {
b0:
  %v6 = icmp ult i64 %p3, %p1, !dbg !8
  br i1 %v6, label %b2, label %b1, !dbg !8
b2:
  %v12 = getelementptr inbounds [4 x i8], ptr %p0, i64 %p3, !dbg !8
  %v13 = load i32, ptr %v12, align 1, !dbg !8
  ret i32 %v13, !dbg !8
b1:
  call swiftcc void @"runtime.panicBounds"(i64 %p3, i64 %p1, i8 0) nomerge cold noreturn noinline, !dbg !8
  unreachable, !dbg !8
}

declare hidden swiftcc void @"runtime.panicBounds"(i64, i64, i8) nounwind

attributes #0 = { nounwind null_pointer_is_valid "ugoc-go" "no-builtin-memcpy" "no-builtin-memmove" "frame-pointer"="all" "disable-tail-calls"="true" "target-cpu"="x86-64" "tune-cpu"="generic" "target-features"="" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5}
!1 = !{}
!2 = !DIFile(filename: "command-line-arguments", directory: "")
!3 = !DISubroutineType(types: !1)
!4 = !{i32 7, !"Dwarf Version", i32 4}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !DIFile(filename: "./slices.go", directory: "")
!7 = distinct !DISubprogram(name: "command-line-arguments.At", file: !6, line: 4, scopeLine: 4, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DILocation(line: 4, scope: !7)
!0 = distinct !DICompileUnit(language: DW_LANG_Go, file: !2, producer: "ugoc", emissionKind: LineTablesOnly, nameTableKind: None)
