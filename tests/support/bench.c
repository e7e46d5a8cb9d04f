#include "support/bench.h"

#include <sys/resource.h>
#include <time.h>

static gboolean missed;

static double
processor_seconds (void)
{
  struct timespec own;
  struct rusage children;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &own);
  getrusage (RUSAGE_CHILDREN, &children);
  return (double) (own.tv_sec + children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
         (double) own.tv_nsec / 1e9 +
         (double) (children.ru_utime.tv_usec + children.ru_stime.tv_usec) / 1e6;
}

double
bench_compare (BenchJob ours, BenchJob theirs, int rounds)
{
  const BenchJob jobs[] = { ours, theirs };
  double best[] = { G_MAXDOUBLE, G_MAXDOUBLE };

  for (int round = 0; round < rounds; round++)
    for (int i = 0; i < 2; i++)
      {
        double start = processor_seconds (), taken;

        jobs[i].run (jobs[i].data);
        taken = processor_seconds () - start;
        best[i] = MIN (best[i], taken);
      }

  for (int i = 0; i < 2; i++)
    g_print ("  %-58s %10.3f ms\n", jobs[i].label, best[i] * 1000);
  return best[0] / best[1];
}

static void
report (const char *label, double figure, const char *relation, double target, gboolean met)
{
  g_print ("%-60s %10.3f (%s %g)%s\n", label, figure, relation, target, met ? "" : " MISSED");
  missed |= !met;
}

void
bench_expect_at_most (const char *label, double figure, double target)
{
  report (label, figure, "at most", target, figure <= target);
}

void
bench_expect_at_least (const char *label, double figure, double target)
{
  report (label, figure, "at least", target, figure >= target);
}

int
bench_finish (void)
{
  return missed ? 1 : 0;
}
