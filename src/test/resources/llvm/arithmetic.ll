source_filename = "command-line-arguments"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"


$"command-line-arguments.Divide" = comdat nodeduplicate
define hidden swiftcc i32 @"command-line-arguments.Divide"(i32 %p0, i32 %p1) #0 "ugoc-check-stack" comdat !dbg !7 {
b0:
  %v3 = icmp ne i32 %p1, zeroinitializer, !dbg !8
  br i1 %v3, label %b2, label %b1, !dbg !8
b2:
  %v9 = icmp eq i32 %p1, -1, !dbg !8
  br i1 %v9, label %b3, label %b4, !prof !9, !dbg !8
b3:
  %v11 = sub i32 0, %p0, !dbg !8
  br label %b5, !dbg !8
b4:
  %v13 = sdiv i32 %p0, %p1, !dbg !8
  br label %b5, !dbg !8
b5:
  %v15 = phi i32 [ %v11, %b3 ], [ %v13, %b4 ], !dbg !8
  ret i32 %v15, !dbg !8
b1:
  call swiftcc void @"runtime.panicdivide"() nomerge cold noreturn noinline, !dbg !8
  unreachable, !dbg !8
}

$"command-line-arguments.Shift" = comdat nodeduplicate
define hidden swiftcc i64 @"command-line-arguments.Shift"(i64 %p0, i64 %p1) #0 "ugoc-check-stack" comdat !dbg !10 {
b0:
  %v3 = icmp ult i64 %p1, 64, !dbg !11
  %v5 = shl i64 %p0, %p1, !dbg !11
  %v7 = select i1 %v3, i64 %v5, i64 zeroinitializer, !dbg !11
  ret i64 %v7, !dbg !11
}

declare hidden swiftcc void @"runtime.panicdivide"() nounwind

attributes #0 = { nounwind null_pointer_is_valid "ugoc-go" "no-builtin-memcpy" "no-builtin-memmove" "frame-pointer"="all" "disable-tail-calls"="true" "target-cpu"="x86-64" "tune-cpu"="generic" "target-features"="" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5}
!1 = !{}
!2 = !DIFile(filename: "command-line-arguments", directory: "")
!3 = !DISubroutineType(types: !1)
!4 = !{i32 7, !"Dwarf Version", i32 4}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !DIFile(filename: "./arithmetic.go", directory: "")
!7 = distinct !DISubprogram(name: "command-line-arguments.Divide", file: !6, line: 4, scopeLine: 4, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DILocation(line: 4, scope: !7)
!9 = !{!"branch_weights", i32 1, i32 100}
!10 = distinct !DISubprogram(name: "command-line-arguments.Shift", file: !6, line: 6, scopeLine: 6, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DILocation(line: 6, scope: !10)
!0 = distinct !DICompileUnit(language: DW_LANG_Go, file: !2, producer: "ugoc", emissionKind: LineTablesOnly, nameTableKind: None)
