/* A sound: a file that plays at each event of its name. */

#pragma once

#include "document/anim-animation.h"

typedef struct
{
  AnimRecord record;
  char *file;
  char *fault; /* why the file was of no use when it was last read; or NULL */
} AnimSound;

extern const AnimKind anim_sound_kind;

/* The sound of the events called @name, or NULL. */
const AnimSound *anim_sound_find (const AnimSnapshot *snapshot, const char *name);

/* Makes the file at the absolute @path the sound of the events called @name. */
void anim_sound_set (AnimDraft *draft, const char *name, const char *path);

/* Adds to the set @names, which borrows them, those of @animation's own events. */
void anim_add_event_names (GHashTable *names, const AnimAnimation *animation);

/* The same for a whole project, as a new set. */
GHashTable *anim_list_event_names (const AnimSnapshot *snapshot);
