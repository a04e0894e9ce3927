package ugoc.back.interp;

import java.util.HashMap;
import java.util.Map;
import ugoc.platform.target.Architecture;

/**
 * The system calls that the interpreter knows, with their numbers on amd64 and arm64. One that has a signature is made
 * by {@link Forwarder}, which explains the notation; {@link Kernel} deals with the others.
 */
enum SystemCall {
    READ(0, 63, "file out n"),
    WRITE(1, 64, "file in n"),
    PREAD(17, 67, "file out n n"),
    PWRITE(18, 68, "file in n n"),
    WRITEV(20, 66),
    OPENAT(257, 56, "file text n n opens"),
    CLOSE(3, 57),
    LSEEK(8, 62, "file n n"),
    FSTAT(5, 80, "file 144"),
    FSTATAT(262, 79, "file text 144 n"),
    STATFS(137, 43, "path 120"),
    FSTATFS(138, 44, "file 120"),
    FACCESSAT(269, 48, "file text n"),
    FACCESSAT2(439, 439, "file text n n"),
    GETDENTS(217, 61, "file out n"),
    MKDIRAT(258, 34, "file text n"),
    MKNODAT(259, 33, "file text n n"),
    UNLINKAT(263, 35, "file text n"),
    RENAMEAT(264, 38, "file text file text"),
    LINKAT(265, 37, "file text file text n"),
    SYMLINKAT(266, 36, "text file text"),
    READLINKAT(267, 78, "file text out n"),
    FCHMOD(91, 52, "file n"),
    FCHMODAT(268, 53, "file text n"),
    FCHMODAT2(452, 452, "file text n n"),
    FCHOWN(93, 55, "file n n"),
    FCHOWNAT(260, 54, "file text n n n"),
    UTIMENSAT(280, 88, "file text 32 n"),
    TRUNCATE(76, 45, "path n"),
    FTRUNCATE(77, 46, "file n"),
    FSYNC(74, 82, "file"),
    FDATASYNC(75, 83, "file"),
    FLOCK(73, 32, "file n"),
    COPY_FILE_RANGE(326, 285, "file 8 file 8 n n"),
    SENDFILE(40, 71, "file file 8 n"),
    SPLICE(275, 76, "file 8 file 8 n n"),
    UMASK(95, 166, "n"),
    GETCWD(79, 17),
    CHDIR(80, 49),
    FCHDIR(81, 50),
    DUP(32, 23, "file opens"),
    DUP2(33, -1),
    DUP3(292, 24),
    FCNTL(72, 25),
    IOCTL(16, 29),
    PIPE2(293, 59, "pair n"),
    PPOLL(271, 73),

    SOCKET(41, 198, "n n n opens"),
    SOCKETPAIR(53, 199, "n n n pair"),
    BIND(49, 200, "file in n"),
    LISTEN(50, 201, "file n"),
    ACCEPT4(288, 242, "file sized 4 n opens"),
    CONNECT(42, 203, "file in n"),
    GETSOCKNAME(51, 204, "file sized 4"),
    GETPEERNAME(52, 205, "file sized 4"),
    SENDTO(44, 206, "file in n n in n"),
    RECVFROM(45, 207, "file out n n sized 4"),
    SETSOCKOPT(54, 208, "file n n in n"),
    GETSOCKOPT(55, 209, "file n n sized 4"),
    SHUTDOWN(48, 210, "file n"),

    MMAP(9, 222),
    MPROTECT(10, 226),
    MUNMAP(11, 215),

    CLOCK_GETTIME(228, 113, "n 16"),
    GETTIMEOFDAY(96, 169, "16 8"),
    NANOSLEEP(35, 101, "16 16"),
    SCHED_YIELD(24, 124, ""),
    GETRANDOM(318, 278, "out n n"),
    UNAME(63, 160, "390"),
    GETRUSAGE(98, 165, "n 144"),
    PRLIMIT(302, 261, "n n 16 16"),
    GETPID(39, 172, ""),
    GETPPID(110, 173, ""),
    GETTID(186, 178, ""),
    GETUID(102, 174, ""),
    GETEUID(107, 175, ""),
    GETGID(104, 176, ""),
    GETEGID(108, 177, ""),

    RT_SIGACTION(13, 134),
    RT_SIGPROCMASK(14, 135),
    SIGALTSTACK(131, 132),
    KILL(62, 129),
    PIDFD_OPEN(434, 434),
    CLONE(56, 220),
    EXECVE(59, 221),
    EXIT(60, 93),
    EXIT_GROUP(231, 94);

    private final int onAmd64;
    private final int onArm64;
    private final String signature;

    SystemCall(int onAmd64, int onArm64, String signature) {
        this.onAmd64 = onAmd64;
        this.onArm64 = onArm64;
        this.signature = signature;
    }

    SystemCall(int onAmd64, int onArm64) {
        this(onAmd64, onArm64, "");
    }

    static Map<Long, SystemCall> byNumber(Architecture architecture) {
        var calls = new HashMap<Long, SystemCall>();
        for (SystemCall call : values()) {
            calls.put((long) (architecture == Architecture.AMD64 ? call.onAmd64 : call.onArm64), call);
        }
        calls.remove(-1L);
        return calls;
    }

    String signature() {
        return signature;
    }
}
