/* The events of an animation's cels: by rising entry, and in firing order within a cel.
 * NULL is a list with none. */

#pragma once

#include "document/anim-field.h"

typedef struct
{
  int entry;  /* first, for anim_compare_ints() */
  char *name; /* never empty */
  char *text; /* empty for none */
} AnimEvent;

/* Of AnimEvent. */
typedef GArray AnimEvents;

/* "1:whoosh;5:land=dust cloud;" */
extern const AnimFieldType anim_events_type;

/* Adds an event after those that @entry has, making the list if need be, and returns its index.
 * @text may be NULL. */
int anim_events_add (AnimEvents **events, int entry, const char *name, const char *text);

/* How many lie on earlier entries, which is the index of the first that @entry has. */
int anim_events_count_before (const AnimEvents *events, int entry);

/* The events of @entry, which lie side by side. */
const AnimEvent *anim_events_get (const AnimEvents *events, int entry, int *count);
