#include "cli/anim-cli.h"

#include <signal.h>

static volatile sig_atomic_t interrupted;
static AnimJob writing;

static void
note_interrupt (int number)
{
  interrupted = TRUE;
}

/* Cancelling takes a lock, so it can't be done in the signal handler. */
static void
cancel_if_interrupted (double fraction, gpointer data)
{
  if (interrupted)
    g_cancellable_cancel (writing.cancellable);
}

const AnimJob *
anim_cli_start_writing (void)
{
  writing = (AnimJob){ .cancellable = g_cancellable_new (), .progress = cancel_if_interrupted };
  signal (SIGINT, note_interrupt);
  signal (SIGTERM, note_interrupt);

  /* Passing a limit on file sizes is then a write that fails, as on a full disk. */
  signal (SIGXFSZ, SIG_IGN);
  return &writing;
}
