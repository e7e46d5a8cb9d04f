#include "cli/anim-cli.h"

#include "io/anim-process.h"

static AnimJob writing;

/* Cancelling takes a lock, so it can't be done in the signal handler. */
static void
cancel_if_interrupted (double fraction, gpointer data)
{
  if (anim_was_interrupted ())
    g_cancellable_cancel (writing.cancellable);
}

const AnimJob *
anim_cli_start_writing (void)
{
  writing = (AnimJob){ .cancellable = g_cancellable_new (), .progress = cancel_if_interrupted };
  anim_catch_interrupts ();
  return &writing;
}
