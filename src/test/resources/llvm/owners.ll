source_filename = "command-line-arguments"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@"type:command-line-arguments.File" = hidden constant <{ [24 x i8], ptr, [12 x i8], i32, ptr, ptr, [16 x i8], i32, [12 x i8], ptr, ptr, [27 x i8] }> <{ [24 x i8] c"\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1C\C4F\BA\0D\08\08\19", ptr @"type:.eq.[8]uint8\C2\B7f", [12 x i8] c"\00\00\00\00\00\00\00\00x\00\00\00", i32 trunc (i64 sub (i64 ptrtoint (ptr @"type:*command-line-arguments.File" to i64), i64 ptrtoint (ptr @"type:command-line-arguments.File" to i64)) to i32), ptr @"type:.importpath.command-line-arguments", ptr getelementptr (i8, ptr @"type:command-line-arguments.File", i64 96), [16 x i8] c"\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00", i32 trunc (i64 sub (i64 ptrtoint (ptr @"type:.importpath.command-line-arguments" to i64), i64 ptrtoint (ptr @"type:command-line-arguments.File" to i64)) to i32), [12 x i8] c"\00\00\00\00(\00\00\00\00\00\00\00", ptr getelementptr (i8, ptr @"type:command-line-arguments.File", i64 133), ptr @"type:int", [27 x i8] c"\00\00\00\00\00\00\00\00\01\0Bowners.File\00\04size" }>, section ".rodata.0", align 8
$"type:.eq.[8]uint8\C2\B7f" = comdat any
@"type:.eq.[8]uint8\C2\B7f" = linkonce_odr hidden constant ptr @"type:.eq.[8]uint8", section ".rodata.1", comdat, align 8
@"type:*command-line-arguments.File" = hidden constant <{ [24 x i8], ptr, ptr, [8 x i8], ptr, [14 x i8] }> <{ [24 x i8] c"\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\004P7\18(\08\08\16", ptr @"type:.eq.[8]uint8\C2\B7f", ptr @"type:.mask.0100000000000000", [8 x i8] c"8\00\00\00\00\00\00\00", ptr @"type:command-line-arguments.File", [14 x i8] c"\01\0C*owners.File" }>, section ".rodata.2", align 8
$"type:.mask.0100000000000000" = comdat any
@"type:.mask.0100000000000000" = linkonce_odr hidden constant [8 x i8] c"\01\00\00\00\00\00\00\00", section ".rodata.3", comdat, align 8
@".entry.4" = private unnamed_addr constant ptr @"type:*command-line-arguments.File", section "ugoc_types", align 8, !associated !6
$"type:.importpath.command-line-arguments" = comdat any
@"type:.importpath.command-line-arguments" = linkonce_odr hidden constant [24 x i8] c"\00\16command-line-arguments", section ".rodata.5", comdat, align 1
$"type:int" = comdat any
@"type:int" = linkonce_odr hidden constant <{ [24 x i8], ptr, [12 x i8], i32, [21 x i8] }> <{ [24 x i8] c"\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B1\DAQ\14\0D\08\08\02", ptr @"type:.eq.[8]uint8\C2\B7f", [12 x i8] c"\00\00\00\00\00\00\00\00@\00\00\00", i32 trunc (i64 sub (i64 ptrtoint (ptr @"type:*int" to i64), i64 ptrtoint (ptr @"type:int" to i64)) to i32), [21 x i8] c"\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\03int" }>, section ".rodata.6", comdat, align 8
$"type:*int" = comdat any
@"type:*int" = linkonce_odr hidden constant <{ [24 x i8], ptr, ptr, [8 x i8], ptr, [6 x i8] }> <{ [24 x i8] c"\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\E5\93\DB\05(\08\08\16", ptr @"type:.eq.[8]uint8\C2\B7f", ptr @"type:.mask.0100000000000000", [8 x i8] c"8\00\00\00\00\00\00\00", ptr @"type:int", [6 x i8] c"\00\04*int" }>, section ".rodata.7", comdat, align 8
@".entry.8" = private unnamed_addr constant ptr @"type:*int", section "ugoc_types", align 8, !associated !7
@"type:command-line-arguments.handle" = hidden constant <{ [24 x i8], ptr, ptr, [4 x i8], i32, ptr, ptr, [16 x i8], i32, [12 x i8], ptr, ptr, [29 x i8] }> <{ [24 x i8] c"\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\0A\CF*i-\08\08\19", ptr @"type:.eq.[8]uint8\C2\B7f", ptr @"type:.mask.0100000000000000", [4 x i8] c"x\00\00\00", i32 trunc (i64 sub (i64 ptrtoint (ptr @"type:*command-line-arguments.handle" to i64), i64 ptrtoint (ptr @"type:command-line-arguments.handle" to i64)) to i32), ptr @"type:.importpath.command-line-arguments", ptr getelementptr (i8, ptr @"type:command-line-arguments.handle", i64 96), [16 x i8] c"\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00", i32 trunc (i64 sub (i64 ptrtoint (ptr @"type:.importpath.command-line-arguments" to i64), i64 ptrtoint (ptr @"type:command-line-arguments.handle" to i64)) to i32), [12 x i8] c"\00\00\00\00(\00\00\00\00\00\00\00", ptr getelementptr (i8, ptr @"type:command-line-arguments.handle", i64 135), ptr @"type:*command-line-arguments.File", [29 x i8] c"\00\00\00\00\00\00\00\00\00\0Downers.handle\00\04file" }>, section ".rodata.9", align 8
@"type:*command-line-arguments.handle" = hidden constant <{ [24 x i8], ptr, ptr, [8 x i8], ptr, [16 x i8] }> <{ [24 x i8] c"\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\8C\94\15\C3(\08\08\16", ptr @"type:.eq.[8]uint8\C2\B7f", ptr @"type:.mask.0100000000000000", [8 x i8] c"8\00\00\00\00\00\00\00", ptr @"type:command-line-arguments.handle", [16 x i8] c"\00\0E*owners.handle" }>, section ".rodata.10", align 8
@".entry.11" = private unnamed_addr constant ptr @"type:*command-line-arguments.handle", section "ugoc_types", align 8, !associated !8
$"type:interface {}" = comdat any
@"type:interface {}" = linkonce_odr hidden constant <{ [24 x i8], ptr, ptr, [16 x i8], ptr, [30 x i8] }> <{ [24 x i8] c"\10\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\FC\1E9\E8\00\08\08\14", ptr @"type:.eq.interface {}\C2\B7f", ptr @"type:.mask.0200000000000000", [16 x i8] c"P\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", ptr getelementptr (i8, ptr @"type:interface {}", i64 80), [30 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0Cinterface {}" }>, section ".rodata.12", comdat, align 8
$"type:.mask.0200000000000000" = comdat any
@"type:.mask.0200000000000000" = linkonce_odr hidden constant [8 x i8] c"\02\00\00\00\00\00\00\00", section ".rodata.13", comdat, align 8
$"type:.eq.interface {}\C2\B7f" = comdat any
@"type:.eq.interface {}\C2\B7f" = linkonce_odr hidden constant ptr @"type:.eq.interface {}", section ".rodata.14", comdat, align 8
@llvm.compiler.used = appending global [3 x ptr] [ptr @".entry.4", ptr @".entry.8", ptr @".entry.11"], section "llvm.metadata"

$"command-line-arguments.slow" = comdat nodeduplicate
define weak_odr hidden swiftcc i64 @"command-line-arguments.slow"(i64 %p0) #0 noinline "ugoc-check-stack" comdat !dbg !10 {
b0:
  ret i64 %p0, !dbg !11
}

$"command-line-arguments.InARow" = comdat nodeduplicate
define hidden swiftcc i64 @"command-line-arguments.InARow"(ptr %p0) #0 "ugoc-check-stack" comdat !dbg !12 {
b0:
  %v2 = icmp ne ptr %p0, zeroinitializer, !dbg !13
  br i1 %v2, label %b2, label %b1, !dbg !13
b2:
  %v7 = load i64, ptr %p0, align 1, !dbg !13
  %v8 = load i64, ptr %p0, align 1, !dbg !13
  %v9 = mul i64 %v7, %v8, !dbg !13
  ret i64 %v9, !dbg !13
b1:
  call swiftcc void @"runtime.sigpanic"() nomerge cold noreturn noinline, !dbg !13
  unreachable, !dbg !13
}

$"command-line-arguments.AfterCall" = comdat nodeduplicate
define hidden swiftcc i64 @"command-line-arguments.AfterCall"(ptr %p0) #0 "ugoc-check-stack" comdat !dbg !14 {
b0:
  %v2 = icmp ne ptr %p0, zeroinitializer, !dbg !15
  br i1 %v2, label %b2, label %b1, !dbg !15
b2:
  %v7 = load i64, ptr %p0, align 1, !dbg !15
  %v9 = call swiftcc i64 @"command-line-arguments.slow"(i64 %v7) nomerge, !dbg !15
  call void asm sideeffect "", "r"(ptr nocapture readonly %p0) nounwind willreturn memory(argmem: read, inaccessiblemem: readwrite), !dbg !15
  %v11 = load i64, ptr %p0, align 1, !dbg !15
  %v12 = add i64 %v9, %v11, !dbg !15
  ret i64 %v12, !dbg !15
b1:
  call swiftcc void @"runtime.sigpanic"() nomerge cold noreturn noinline, !dbg !15
  unreachable, !dbg !15
}

$"command-line-arguments.AfterLoop" = comdat nodeduplicate
define hidden swiftcc i64 @"command-line-arguments.AfterLoop"(ptr %p0) #0 "ugoc-check-stack" comdat !dbg !16 {
b0:
  %v3 = icmp ne ptr %p0, zeroinitializer, !dbg !17
  br i1 %v3, label %b5, label %b4, !dbg !17
b5:
  %v8 = load i64, ptr %p0, align 1, !dbg !17
  br label %b1, !dbg !18
b1:
  %v1 = phi i64 [ %v8, %b5 ], [ %v14, %b2 ], !dbg !17
  %v11 = icmp sgt i64 %v1, 9, !dbg !18
  br i1 %v11, label %b2, label %b3, !dbg !18
b2:
  %v14 = sub i64 %v1, 7, !dbg !19
  br label %b1, !dbg !18
b3:
  call void asm sideeffect "", "r"(ptr nocapture readonly %p0) nounwind willreturn memory(argmem: read, inaccessiblemem: readwrite), !dbg !20
  %v17 = load i64, ptr %p0, align 1, !dbg !20
  %v18 = add i64 %v1, %v17, !dbg !20
  ret i64 %v18, !dbg !20
b4:
  call swiftcc void @"runtime.sigpanic"() nomerge cold noreturn noinline, !dbg !17
  unreachable, !dbg !17
}

$"command-line-arguments.Through" = comdat nodeduplicate
define hidden swiftcc i64 @"command-line-arguments.Through"(ptr %p0, ptr %p1, i64 range(i64 0, -9223372036854775808) %p2, i64 range(i64 0, -9223372036854775808) %p3, ptr %p4, ptr %p5) #0 "ugoc-check-stack" comdat !dbg !21 {
b0:
  br label %b1, !dbg !22
b1:
  %v6 = phi i64 [ zeroinitializer, %b0 ], [ %v53, %b12 ], !dbg !23
  %v10 = icmp slt i64 %v6, 100, !dbg !22
  br i1 %v10, label %b2, label %b4, !dbg !22
b2:
  %v18 = icmp ne ptr %p0, zeroinitializer, !dbg !24
  br i1 %v18, label %b6, label %b5, !dbg !24
b6:
  %v23 = load i64, ptr %p0, align 1, !dbg !24
  %v27 = icmp ult i64 0, %p2, !dbg !24
  br i1 %v27, label %b8, label %b7, !dbg !24
b8:
  %v33 = getelementptr inbounds [8 x i8], ptr %p1, i64 0, !dbg !24
  %v34 = load ptr, ptr %v33, !dbg !24
  %v36 = icmp ne ptr %v34, zeroinitializer, !dbg !24
  br i1 %v36, label %b9, label %b5, !dbg !24
b9:
  %v38 = load i64, ptr %v34, align 1, !dbg !24
  %v39 = add i64 %v23, %v38, !dbg !24
  %v41 = icmp eq ptr %p4, @"type:*command-line-arguments.File", !dbg !24
  br i1 %v41, label %b11, label %b10, !dbg !24
b11:
  %v49 = icmp ne ptr %p5, zeroinitializer, !dbg !24
  br i1 %v49, label %b12, label %b5, !dbg !24
b12:
  %v51 = load i64, ptr %p5, align 1, !dbg !24
  %v52 = add i64 %v39, %v51, !dbg !24
  %v53 = add i64 %v6, %v52, !dbg !24
  br label %b1, !dbg !22
b10:
  call swiftcc void @"runtime.panicAssertion"(ptr %p4, ptr @"type:*command-line-arguments.File", ptr @"type:interface {}") nomerge cold noreturn noinline, !dbg !24
  unreachable, !dbg !24
b7:
  call swiftcc void @"runtime.panicBounds"(i64 0, i64 %p2, i8 0) nomerge cold noreturn noinline, !dbg !24
  unreachable, !dbg !24
b5:
  call swiftcc void @"runtime.sigpanic"() nomerge cold noreturn noinline, !dbg !24
  unreachable, !dbg !24
b4:
  call void asm sideeffect "", "r"(ptr nocapture readonly %p0) nounwind willreturn memory(argmem: read, inaccessiblemem: readwrite), !dbg !22
  call void asm sideeffect "", "r"(ptr nocapture readonly %p1) nounwind willreturn memory(argmem: read, inaccessiblemem: readwrite), !dbg !22
  call void asm sideeffect "", "r"(ptr nocapture readonly %p4) nounwind willreturn memory(argmem: read, inaccessiblemem: readwrite), !dbg !22
  call void asm sideeffect "", "r"(ptr nocapture readonly %p5) nounwind willreturn memory(argmem: read, inaccessiblemem: readwrite), !dbg !22
  br label %b3, !dbg !22
b3:
  ret i64 %v6, !dbg !25
}

$"command-line-arguments.OnAnotherWay" = comdat nodeduplicate
define hidden swiftcc i64 @"command-line-arguments.OnAnotherWay"(ptr %p0) #0 "ugoc-check-stack" comdat !dbg !26 {
b0:
  %v2 = icmp ne ptr %p0, zeroinitializer, !dbg !27
  br i1 %v2, label %b4, label %b3, !dbg !27
b4:
  %v7 = load i64, ptr %p0, align 1, !dbg !27
  %v9 = icmp sgt i64 %v7, 9, !dbg !27
  br i1 %v9, label %b1, label %b2, !dbg !27
b1:
  %v13 = call swiftcc i64 @"command-line-arguments.slow"(i64 1) nomerge, !dbg !28
  ret i64 %v13, !dbg !28
b2:
  %v15 = load i64, ptr %p0, align 1, !dbg !29
  ret i64 %v15, !dbg !29
b3:
  call swiftcc void @"runtime.sigpanic"() nomerge cold noreturn noinline, !dbg !27
  unreachable, !dbg !27
}

$"command-line-arguments.AfterComparison" = comdat nodeduplicate
define hidden swiftcc i64 @"command-line-arguments.AfterComparison"(ptr %p0, ptr %p1, i64 range(i64 0, -9223372036854775808) %p2, ptr %p3, i64 range(i64 0, -9223372036854775808) %p4) #0 "ugoc-check-stack" comdat !dbg !30 {
b0:
  %v6 = icmp ne ptr %p0, zeroinitializer, !dbg !31
  br i1 %v6, label %b4, label %b3, !dbg !31
b4:
  %v11 = load i64, ptr %p0, align 1, !dbg !31
  %v12 = icmp eq i64 %p2, %p4, !dbg !31
  br i1 %v12, label %b5, label %b6, !dbg !31
b5:
  %t0 = call i32 @bcmp(ptr %p1, ptr %p3, i64 %p4), !dbg !31
  %v14 = icmp eq i32 %t0, 0, !dbg !31
  br label %b7, !dbg !31
b6:
  br label %b7, !dbg !31
b7:
  %v18 = phi i1 [ %v14, %b5 ], [ zeroinitializer, %b6 ], !dbg !31
  br i1 %v18, label %b1, label %b2, !dbg !31
b1:
  call void asm sideeffect "", "r"(ptr nocapture readonly %p0) nounwind willreturn memory(argmem: read, inaccessiblemem: readwrite), !dbg !32
  %v21 = load i64, ptr %p0, align 1, !dbg !32
  %v22 = add i64 %v11, %v21, !dbg !32
  ret i64 %v22, !dbg !32
b2:
  ret i64 0, !dbg !33
b3:
  call swiftcc void @"runtime.sigpanic"() nomerge cold noreturn noinline, !dbg !31
  unreachable, !dbg !31
}

$"type:.eq.[8]uint8" = comdat any
define linkonce_odr hidden swiftcc i8 @"type:.eq.[8]uint8"(ptr %p0, ptr %p1) #0 "ugoc-check-stack" comdat !dbg !35 {
b0:
  %t0 = call i32 @bcmp(ptr %p0, ptr %p1, i64 8), !dbg !36
  %v3 = icmp eq i32 %t0, 0, !dbg !36
  br i1 %v3, label %b1, label %b2, !dbg !36
b1:
  %v6 = zext i1 true to i8, !dbg !36
  ret i8 %v6, !dbg !36
b2:
  %v9 = zext i1 false to i8, !dbg !36
  ret i8 %v9, !dbg !36
}

$"type:.eq.interface {}" = comdat any
define linkonce_odr hidden swiftcc i8 @"type:.eq.interface {}"(ptr %p0, ptr %p1) #0 "ugoc-check-stack" comdat !dbg !37 {
b0:
  %v2 = load ptr, ptr %p0, !dbg !38
  %v4 = getelementptr inbounds i8, ptr %p0, i64 8, !dbg !38
  %v5 = load ptr, ptr %v4, !dbg !38
  %v6 = load ptr, ptr %p1, !dbg !38
  %v8 = getelementptr inbounds i8, ptr %p1, i64 8, !dbg !38
  %v9 = load ptr, ptr %v8, !dbg !38
  %v10 = icmp eq ptr %v2, %v6, !dbg !38
  br i1 %v10, label %b3, label %b4, !dbg !38
b3:
  %v13 = call swiftcc i8 @"runtime.efaceeq"(ptr %v2, ptr %v5, ptr %v9) nomerge, !dbg !38
  %v14 = trunc nuw i8 %v13 to i1, !dbg !38
  br label %b5, !dbg !38
b4:
  br label %b5, !dbg !38
b5:
  %v18 = phi i1 [ %v14, %b3 ], [ zeroinitializer, %b4 ], !dbg !38
  br i1 %v18, label %b1, label %b2, !dbg !38
b1:
  %v21 = zext i1 true to i8, !dbg !38
  ret i8 %v21, !dbg !38
b2:
  %v24 = zext i1 false to i8, !dbg !38
  ret i8 %v24, !dbg !38
}

declare hidden swiftcc void @"runtime.sigpanic"() nounwind
declare hidden swiftcc void @"runtime.panicAssertion"(ptr, ptr, ptr) nounwind
declare hidden swiftcc void @"runtime.panicBounds"(i64, i64, i8) nounwind
declare hidden swiftcc i8 @"runtime.efaceeq"(ptr, ptr, ptr) nounwind
declare i32 @bcmp(ptr, ptr, i64)

attributes #0 = { nounwind null_pointer_is_valid "ugoc-go" "no-builtin-memcpy" "no-builtin-memmove" "frame-pointer"="all" "disable-tail-calls"="true" "target-cpu"="x86-64" "tune-cpu"="generic" "target-features"="" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5}
!1 = !{}
!2 = !DIFile(filename: "command-line-arguments", directory: "")
!3 = !DISubroutineType(types: !1)
!4 = !{i32 7, !"Dwarf Version", i32 4}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{ptr @"type:*command-line-arguments.File"}
!7 = !{ptr @"type:*int"}
!8 = !{ptr @"type:*command-line-arguments.handle"}
!9 = !DIFile(filename: "./owners.go", directory: "")
!10 = distinct !DISubprogram(name: "command-line-arguments.slow", file: !9, line: 7, scopeLine: 7, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DILocation(line: 7, scope: !10)
!12 = distinct !DISubprogram(name: "command-line-arguments.InARow", file: !9, line: 9, scopeLine: 9, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!13 = !DILocation(line: 9, scope: !12)
!14 = distinct !DISubprogram(name: "command-line-arguments.AfterCall", file: !9, line: 11, scopeLine: 11, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!15 = !DILocation(line: 11, scope: !14)
!16 = distinct !DISubprogram(name: "command-line-arguments.AfterLoop", file: !9, line: 13, scopeLine: 13, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!17 = !DILocation(line: 14, scope: !16)
!18 = !DILocation(line: 15, scope: !16)
!19 = !DILocation(line: 16, scope: !16)
!20 = !DILocation(line: 18, scope: !16)
!21 = distinct !DISubprogram(name: "command-line-arguments.Through", file: !9, line: 24, scopeLine: 24, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!22 = !DILocation(line: 25, scope: !21)
!23 = !DILocation(line: 24, scope: !21)
!24 = !DILocation(line: 26, scope: !21)
!25 = !DILocation(line: 28, scope: !21)
!26 = distinct !DISubprogram(name: "command-line-arguments.OnAnotherWay", file: !9, line: 32, scopeLine: 32, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!27 = !DILocation(line: 33, scope: !26)
!28 = !DILocation(line: 34, scope: !26)
!29 = !DILocation(line: 36, scope: !26)
!30 = distinct !DISubprogram(name: "command-line-arguments.AfterComparison", file: !9, line: 40, scopeLine: 40, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!31 = !DILocation(line: 41, scope: !30)
!32 = !DILocation(line: 42, scope: !30)
!33 = !DILocation(line: 44, scope: !30)
!34 = !DIFile(filename: "<autogenerated>", directory: "")
!35 = distinct !DISubprogram(name: "type:.eq.[8]uint8", file: !34, line: 1, scopeLine: 1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!36 = !DILocation(line: 1, scope: !35)
!37 = distinct !DISubprogram(name: "type:.eq.interface {}", file: !34, line: 1, scopeLine: 1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!38 = !DILocation(line: 1, scope: !37)
!0 = distinct !DICompileUnit(language: DW_LANG_Go, file: !2, producer: "ugoc", emissionKind: LineTablesOnly, nameTableKind: None)
