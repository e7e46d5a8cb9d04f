/* A naive player that counts one tick at a time, written from the manual's rules of control. It
 * makes a random project and random calls, and says what is on screen at each tick. */

#pragma once

#include <glib.h>

#define TICKED_TICKS 400

typedef enum
{
  TICKED_HOLD,
  TICKED_REQUEST,
  TICKED_RELEASE,
  TICKED_PLAY,
} TickedCallKind;

typedef struct
{
  int tick;
  TickedCallKind kind;
  int animation;
} TickedCall;

typedef struct
{
  int animation, cel;
  gboolean finished;
} TickedState;

typedef struct
{
  /* For marked_snapshot_new(). The animations are called "0", "1"…, and "0" plays first. Each cel
   * has one event. */
  char *text;
  guint32 seed;                     /* the player's */
  GArray *calls;                    /* of TickedCall */
  TickedState states[TICKED_TICKS]; /* after each tick's calls */

  /* "tick:animation/cel " for each event, in a game that advances by 0 after each call. */
  GString *events;
} Ticked;

Ticked *ticked_new (guint32 seed);
void ticked_free (Ticked *ticked);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Ticked, ticked_free)
