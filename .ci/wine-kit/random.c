// bcryptprimitives.dll, from which Rust's std takes random bytes. Wine 8.0 lacks it.
unsigned char SystemFunction036(void *, unsigned long);

__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
    return SystemFunction036(bytes, count);
}
