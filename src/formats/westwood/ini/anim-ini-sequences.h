/* Infantry in an INI: each key of a unit's sequence is an animation, UNIT/Key, that stands for that
 * one line. Units that share a sequence share its lines. */

#pragma once

#include "formats/westwood/ini/anim-ini-backing.h"

typedef struct
{
  AnimId id;
  const AnimIniSection *unit, *sequence;
  const AnimIniLine *line;
} AnimIniAction;

/* Fills the backing's actions, and makes the draft's infantry those. */
void anim_ini_sequences_read (AnimIniBacking *backing, AnimDraft *draft);

/* NULL for any other record. */
const AnimIniAction *anim_ini_sequences_find (const AnimIniBacking *backing, AnimId id);

/* Gives an edit to all that share its line, and makes actions follow their units. */
void anim_ini_sequences_settle (const AnimIniBacking *backing,
                                AnimDraft *draft,
                                const AnimSnapshot *before);

/* Whether an edit has changed which actions there are, which only reading the text can tell. */
gboolean anim_ini_sequences_are_outdated (const AnimSnapshot *before, const AnimSnapshot *after);

/* Whether an animation is an action, or claims to be. */
gboolean anim_ini_sequences_concern (const AnimIniBacking *backing, const AnimRecord *record);

/* Fails if such an animation has more than its line can say. */
gboolean anim_ini_sequences_hold (const AnimIniBacking *backing,
                                  const AnimSnapshot *snapshot,
                                  const AnimRecord *record,
                                  GError **error);
gboolean
anim_ini_sequences_allow (const AnimSnapshot *before, const AnimSnapshot *after, GError **error);

/* The new value of a line whose actions have been edited; NULL for any other. */
char *anim_ini_sequences_respell (const AnimSnapshot *snapshot, const AnimIniLine *line);

/* Adds an AnimIniPatch for each line that no longer says what its actions do. */
void anim_ini_sequences_plan (const AnimIniBacking *backing,
                              const AnimSnapshot *snapshot,
                              GArray *patches);

/* Fails unless @read, which is @saved as the game would read it back, has the same actions. */
gboolean
anim_ini_sequences_verify (const AnimSnapshot *saved, const AnimSnapshot *read, GError **error);

/* Reports the lines of a section, if it is a sequence, that the game reads only in part. */
void anim_ini_sequences_check (const AnimIniSection *section, AnimCheck *check);
