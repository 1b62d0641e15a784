/* What the processor offers, and its floating-point mode. */
#ifndef GS_CPU_H
#define GS_CPU_H

/* The cores that this process may run on, which under a scheduler is fewer than the machine has. */
int gs_core_count(void);

/* Denormals make a decaying gradient a hundred times slower. Returns the mode to restore. */
unsigned gs_flush_denormals(void);
void gs_restore_float_mode(unsigned mode);

#endif
