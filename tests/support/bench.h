/* Measures two jobs side by side, for the benchmarks. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *label;
  void (*run) (gpointer data);
  gpointer data;
} BenchJob;

/* Runs the jobs in turn @rounds times, prints the best processor time of each (child processes
 * included), and returns ours divided by theirs. */
double bench_compare (BenchJob ours, BenchJob theirs, int rounds);

/* Prints a figure beside its target. A miss fails the benchmark. */
void bench_expect_at_most (const char *label, double figure, double target);
void bench_expect_at_least (const char *label, double figure, double target);

/* What main() returns. */
int bench_finish (void);
