/* Edits to the marks and events of an animation that is new, or a draft's own copy. */

#pragma once

#include "document/marks/anim-marks-read.h"

/* Takes @track, and makes it the box or point of that name, or the pivot, which needs no @name.
 * NULL removes it. */
void anim_marks_set_track (AnimAnimation *animation,
                           AnimMarkKind kind,
                           const char *name,
                           AnimTrack *track);

/* These three take an animation, a facing or a character. */
const AnimTrack *
anim_record_find_track (const AnimRecord *record, AnimMarkKind kind, const char *name);
void
anim_record_set_track (AnimRecord *record, AnimMarkKind kind, const char *name, AnimTrack *track);

/* Fails for an empty name, or one that another track of the kind has. There need be no such track.
 */
gboolean anim_record_rename_track (
    AnimRecord *record, AnimMarkKind kind, const char *name, const char *new_name, GError **error);

/* @wanted, or if a track of @kind has that, the first free one of "@wanted 2", "@wanted 3"… */
char *anim_marks_pick_name (const AnimAnimation *animation, AnimMarkKind kind, const char *wanted);

/* Adds an event after those that @entry has, and returns its index. @text may be NULL. */
int anim_marks_add_event (AnimAnimation *animation, int entry, const char *name, const char *text);

/* Puts it after the events that @entry has, unless it is there already. Returns its index. */
int anim_marks_move_event (AnimAnimation *animation, int index, int entry);

void
anim_marks_change_event (AnimAnimation *animation, int index, const char *name, const char *text);
void anim_marks_remove_event (AnimAnimation *animation, int index);

/* These return a changed copy of @track. They count cels in playing order, so that in the reverse
 * directions too a key holds for the cels that follow it in the strip. */

/* Puts a key on @cel, to hold until the next. */
AnimTrack *anim_track_with_key (const AnimTrack *track,
                                const AnimDefinition *definition,
                                int cel,
                                AnimMark mark);

/* Lets the key before @cel hold over it. */
AnimTrack *
anim_track_without_key (const AnimTrack *track, const AnimDefinition *definition, int cel);

/* Moves the key on cel @from to cel @to, which may be one past the last. Keys that it passes go. */
AnimTrack *anim_track_with_key_moved (const AnimTrack *track,
                                      const AnimDefinition *definition,
                                      int from,
                                      int to);

/* Gives each selected cel its one of @marks, and leaves all others as they look. Both have an
 * item for each cel. */
AnimTrack *anim_track_with_marks (const AnimTrack *track,
                                  const AnimDefinition *definition,
                                  const gboolean *selected,
                                  const AnimMark *marks);
