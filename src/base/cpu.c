#include "base/cpu.h"

#include <sched.h>
#include <unistd.h>

int gs_core_count(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

#ifdef __SSE2__
#include <pmmintrin.h>

unsigned gs_flush_denormals(void)
{
    const unsigned mode = _mm_getcsr();
    _mm_setcsr(mode | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
    return mode;
}

void gs_restore_float_mode(unsigned mode)
{
    _mm_setcsr(mode);
}
#else
/* Arm handles denormals at full speed. */
unsigned gs_flush_denormals(void)
{
    return 0;
}

void gs_restore_float_mode(unsigned mode)
{
    (void)mode;
}
#endif
