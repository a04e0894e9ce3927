source_filename = "command-line-arguments"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@"type:command-line-arguments.File" = hidden constant <{ [24 x i8], ptr, [8 x i8], i32, i32, ptr, ptr, [16 x i8], i32, [12 x i8], ptr, ptr, [27 x i8] }> <{ [24 x i8] c"\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1C\C4F\BA\0D\08\08\19", ptr @"type:.eq.[8]uint8\C2\B7f", [8 x i8] c"\00\00\00\00\00\00\00\00", i32 ptrtoint (ptr getelementptr (i8, ptr @"type:command-line-arguments.File", i64 120) to i32), i32 ptrtoint (ptr @"type:*command-line-arguments.File" to i32), ptr @"type:.importpath.command-line-arguments", ptr getelementptr (i8, ptr @"type:command-line-arguments.File", i64 96), [16 x i8] c"\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00", i32 ptrtoint (ptr @"type:.importpath.command-line-arguments" to i32), [12 x i8] c"\00\00\00\00(\00\00\00\00\00\00\00", ptr getelementptr (i8, ptr @"type:command-line-arguments.File", i64 133), ptr @"type:int", [27 x i8] c"\00\00\00\00\00\00\00\00\01\0Bowners.File\00\04size" }>, section ".rodata.0", align 8
$"type:.eq.[8]uint8\C2\B7f" = comdat any
@"type:.eq.[8]uint8\C2\B7f" = linkonce_odr hidden constant ptr @"type:.eq.[8]uint8", section ".rodata.1", comdat, align 8
@"type:*command-line-arguments.File" = hidden constant <{ [24 x i8], ptr, ptr, i32, [4 x i8], ptr, [14 x i8] }> <{ [24 x i8] c"\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\004P7\18(\08\08\16", ptr @"type:.eq.[8]uint8\C2\B7f", ptr @"type:.mask.0100000000000000", i32 ptrtoint (ptr getelementptr (i8, ptr @"type:*command-line-arguments.File", i64 56) to i32), [4 x i8] c"\00\00\00\00", ptr @"type:command-line-arguments.File", [14 x i8] c"\01\0C*owners.File" }>, section ".rodata.2", align 8
$"type:.mask.0100000000000000" = comdat any
@"type:.mask.0100000000000000" = linkonce_odr hidden constant [8 x i8] c"\01\00\00\00\00\00\00\00", section ".rodata.3", comdat, align 8
@".entry.4" = private unnamed_addr constant ptr @"type:*command-line-arguments.File", section "ugoc_types", align 8, !associated !6
$"type:.importpath.command-line-arguments" = comdat any
@"type:.importpath.command-line-arguments" = linkonce_odr hidden constant [24 x i8] c"\00\16command-line-arguments", section ".rodata.5", comdat, align 1
$"type:int" = comdat any
@"type:int" = linkonce_odr hidden constant <{ [24 x i8], ptr, [8 x i8], i32, i32, [21 x i8] }> <{ [24 x i8] c"\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B1\DAQ\14\0D\08\08\02", ptr @"type:.eq.[8]uint8\C2\B7f", [8 x i8] c"\00\00\00\00\00\00\00\00", i32 ptrtoint (ptr getelementptr (i8, ptr @"type:int", i64 64) to i32), i32 ptrtoint (ptr @"type:*int" to i32), [21 x i8] c"\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\03int" }>, section ".rodata.6", comdat, align 8
$"type:*int" = comdat any
@"type:*int" = linkonce_odr hidden constant <{ [24 x i8], ptr, ptr, i32, [4 x i8], ptr, [6 x i8] }> <{ [24 x i8] c"\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\E5\93\DB\05(\08\08\16", ptr @"type:.eq.[8]uint8\C2\B7f", ptr @"type:.mask.0100000000000000", i32 ptrtoint (ptr getelementptr (i8, ptr @"type:*int", i64 56) to i32), [4 x i8] c"\00\00\00\00", ptr @"type:int", [6 x i8] c"\00\04*int" }>, section ".rodata.7", comdat, align 8
@".entry.8" = private unnamed_addr constant ptr @"type:*int", section "ugoc_types", align 8, !associated !7
@llvm.compiler.used = appending global [2 x ptr] [ptr @".entry.4", ptr @".entry.8"], section "llvm.metadata"

$"command-line-arguments.slow" = comdat nodeduplicate
define hidden swiftcc i64 @"command-line-arguments.slow"(i64 %p0) #0 noinline "ugoc-check-stack" comdat !dbg !9 {
b0:
  ret i64 %p0, !dbg !10
}

$"command-line-arguments.InARow" = comdat nodeduplicate
define hidden swiftcc i64 @"command-line-arguments.InARow"(ptr %p0) #0 "ugoc-check-stack" comdat !dbg !11 {
b0:
  %v2 = icmp ne ptr %p0, zeroinitializer, !dbg !12
  br i1 %v2, label %b2, label %b1, !dbg !12
b2:
  %v7 = load i64, ptr %p0, align 1, !dbg !12
  %v8 = load i64, ptr %p0, align 1, !dbg !12
  %v9 = mul i64 %v7, %v8, !dbg !12
  ret i64 %v9, !dbg !12
b1:
  call swiftcc void @"runtime.sigpanic"() nomerge cold noreturn noinline, !dbg !12
  unreachable, !dbg !12
}

$"command-line-arguments.AfterCall" = comdat nodeduplicate
define hidden swiftcc i64 @"command-line-arguments.AfterCall"(ptr %p0) #0 "ugoc-check-stack" comdat !dbg !13 {
b0:
  %v2 = icmp ne ptr %p0, zeroinitializer, !dbg !14
  br i1 %v2, label %b2, label %b1, !dbg !14
b2:
  %v7 = load i64, ptr %p0, align 1, !dbg !14
  %v9 = call swiftcc i64 @"command-line-arguments.slow"(i64 %v7) nomerge, !dbg !14
  call void asm sideeffect "", "r"(ptr nocapture readonly %p0) nounwind willreturn memory(argmem: read, inaccessiblemem: readwrite), !dbg !14
  %v11 = load i64, ptr %p0, align 1, !dbg !14
  %v12 = add i64 %v9, %v11, !dbg !14
  ret i64 %v12, !dbg !14
b1:
  call swiftcc void @"runtime.sigpanic"() nomerge cold noreturn noinline, !dbg !14
  unreachable, !dbg !14
}

$"command-line-arguments.AfterLoop" = comdat nodeduplicate
define hidden swiftcc i64 @"command-line-arguments.AfterLoop"(ptr %p0) #0 "ugoc-check-stack" comdat !dbg !15 {
b0:
  %v3 = icmp ne ptr %p0, zeroinitializer, !dbg !16
  br i1 %v3, label %b5, label %b4, !dbg !16
b5:
  %v8 = load i64, ptr %p0, align 1, !dbg !16
  br label %b1, !dbg !17
b1:
  %v1 = phi i64 [ %v8, %b5 ], [ %v14, %b2 ], !dbg !16
  %v11 = icmp sgt i64 %v1, 9, !dbg !17
  br i1 %v11, label %b2, label %b3, !dbg !17
b2:
  %v14 = sub i64 %v1, 7, !dbg !18
  br label %b1, !dbg !17
b3:
  call void asm sideeffect "", "r"(ptr nocapture readonly %p0) nounwind willreturn memory(argmem: read, inaccessiblemem: readwrite), !dbg !19
  %v17 = load i64, ptr %p0, align 1, !dbg !19
  %v18 = add i64 %v1, %v17, !dbg !19
  ret i64 %v18, !dbg !19
b4:
  call swiftcc void @"runtime.sigpanic"() nomerge cold noreturn noinline, !dbg !16
  unreachable, !dbg !16
}

$"type:.eq.[8]uint8" = comdat any
define linkonce_odr hidden swiftcc i8 @"type:.eq.[8]uint8"(ptr %p0, ptr %p1) #0 "ugoc-check-stack" comdat !dbg !21 {
b0:
  %t0 = call i32 @bcmp(ptr %p0, ptr %p1, i64 8), !dbg !22
  %v3 = icmp eq i32 %t0, 0, !dbg !22
  br i1 %v3, label %b1, label %b2, !dbg !22
b1:
  %v6 = zext i1 true to i8, !dbg !22
  ret i8 %v6, !dbg !22
b2:
  %v9 = zext i1 false to i8, !dbg !22
  ret i8 %v9, !dbg !22
}

declare hidden swiftcc void @"runtime.sigpanic"() nounwind
declare i32 @bcmp(ptr, ptr, i64)

attributes #0 = { nounwind null_pointer_is_valid "no-builtin-memcpy" "no-builtin-memmove" "frame-pointer"="all" "disable-tail-calls"="true" "target-cpu"="x86-64" "tune-cpu"="generic" "target-features"="" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5}
!1 = !{}
!2 = !DIFile(filename: "command-line-arguments", directory: "")
!3 = !DISubroutineType(types: !1)
!4 = !{i32 7, !"Dwarf Version", i32 4}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{ptr @"type:*command-line-arguments.File"}
!7 = !{ptr @"type:*int"}
!8 = !DIFile(filename: "./owners.go", directory: "")
!9 = distinct !DISubprogram(name: "command-line-arguments.slow", file: !8, line: 7, scopeLine: 7, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DILocation(line: 7, scope: !9)
!11 = distinct !DISubprogram(name: "command-line-arguments.InARow", file: !8, line: 9, scopeLine: 9, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!12 = !DILocation(line: 9, scope: !11)
!13 = distinct !DISubprogram(name: "command-line-arguments.AfterCall", file: !8, line: 11, scopeLine: 11, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!14 = !DILocation(line: 11, scope: !13)
!15 = distinct !DISubprogram(name: "command-line-arguments.AfterLoop", file: !8, line: 13, scopeLine: 13, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!16 = !DILocation(line: 14, scope: !15)
!17 = !DILocation(line: 15, scope: !15)
!18 = !DILocation(line: 16, scope: !15)
!19 = !DILocation(line: 18, scope: !15)
!20 = !DIFile(filename: "<autogenerated>", directory: "")
!21 = distinct !DISubprogram(name: "type:.eq.[8]uint8", file: !20, line: 1, scopeLine: 1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!22 = !DILocation(line: 1, scope: !21)
!0 = distinct !DICompileUnit(language: DW_LANG_Go, file: !2, producer: "ugoc", emissionKind: LineTablesOnly, nameTableKind: None)
