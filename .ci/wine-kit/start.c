// Stands in for Microsoft's C start-up code. It is compiled three times: for the entry of a
// program (PROGRAM), for that of a library (LIBRARY), and for what both need.
typedef void (*Function)(void);
extern Function first_constructor, last_constructor;
void _initterm(Function *, Function *);

#if defined(PROGRAM)
void exit(int);
int main(int, char **);

void *AddVectoredExceptionHandler(unsigned is_first, void *);
int TerminateProcess(void *, unsigned);

static int crash(unsigned **exception) {
    return TerminateProcess((void *)-1, **exception);
}

// On Windows a stack overflow ends a program with the exception's code. Wine needs more stack for
// that than is left, and ends with 0. So `crash` joins the handlers behind Rust's, which prints the message.
static int notice(unsigned **exception) {
    if (**exception == 0xC00000FD) AddVectoredExceptionHandler(0, crash);
    return 0;
}

// Rust asks Windows for the arguments.
void mainCRTStartup(void) {
    AddVectoredExceptionHandler(1, notice);
    _initterm(&first_constructor, &last_constructor);
    exit(main(0, 0));
}
#elif defined(LIBRARY)
int _DllMainCRTStartup(void *module, unsigned reason, void *reserved) {
    if (reason == 1) _initterm(&first_constructor, &last_constructor);
    return 1;
}
#else
// The linker sorts sections by name, so each pair encloses a list.
#define IN(name) __attribute__((section(name), used))
IN(".CRT$XCA") Function first_constructor = 0;
IN(".CRT$XCZ") Function last_constructor = 0;
IN(".CRT$XLA") Function first_callback = 0;
IN(".CRT$XLZ") Function last_callback = 0;
IN(".tls") char _tls_start = 0;
IN(".tls$ZZZ") char _tls_end = 0;

unsigned _tls_index;
const struct {
    void *start, *end, *index, *callbacks;
    unsigned zeroes, flags;
} _tls_used = {&_tls_start, &_tls_end, &_tls_index, &first_callback + 1, 0, 0};

int _fltused = 1;
void *type_info[1] __asm__("\"??_7type_info@@6B@\"") = {0};
__asm__(".text\n.globl __chkstk\n__chkstk: jmp ___chkstk_ms");
#endif
