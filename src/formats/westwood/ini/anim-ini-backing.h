/* An INI as the text behind a snapshot, with one animation record for each section. */

#pragma once

#include "document/anim-backing.h"
#include "formats/westwood/ini/anim-ini-roles.h"

typedef struct
{
  AnimBacking backing;
  AnimIni *ini;
  AnimIniLists *lists; /* or NULL */
  GHashTable *by_id;   /* of AnimIniSection */
  GArray *actions;     /* of AnimIniAction, in the order of their ids: see anim-ini-sequences.h */
} AnimIniBacking;

/* Makes @ini, which it takes, the draft's backing. Each section gives its values to the animation
 * of its name, which is added if there is none. @lists may be NULL. */
void anim_ini_backing_install (AnimDraft *draft, AnimIni *ini, AnimIniLists *lists);

/* NULL unless the snapshot was opened from an INI. */
static inline const AnimIniBacking *
anim_ini_backing_of (const AnimSnapshot *snapshot)
{
  return (const AnimIniBacking *) anim_snapshot_get_backing (snapshot);
}

/* The section that a record was read from, or NULL. */
static inline const AnimIniSection *
anim_ini_backing_find (const AnimIniBacking *self, AnimId id)
{
  return g_hash_table_lookup (self->by_id, GUINT_TO_POINTER (id));
}

/* Whether a record called @name is read from its section even if that has no entries. @section is
 * NULL for a new one. */
gboolean anim_ini_backing_keeps_empty (const AnimIniBacking *self,
                                       const AnimIniSection *section,
                                       const char *name);

/* Gives sections the values that they inherit, and renamed sections their images. With @before
 * NULL, every section that inherits is looked at. */
void
anim_ini_backing_settle (const AnimBacking *backing, AnimDraft *draft, const AnimSnapshot *before);

void anim_ini_backing_check (const AnimBacking *backing, AnimCheck *check);
AnimLocation anim_ini_backing_locate (const AnimSnapshot *snapshot,
                                      const AnimDiagnostic *diagnostic);

/* Fails, with the first problem, if a record of @kind (NULL for any) has what an INI can't hold. */
gboolean
anim_ini_backing_holds (const AnimSnapshot *snapshot, const AnimKind *kind, GError **error);

/* These check the lines of a section, for its record or the settings if it has none, and those
 * above a file's first header. */
void anim_ini_check_section (AnimCheck *check, const AnimIni *ini, const AnimIniSection *section);
void anim_ini_check_top (AnimCheck *check, const AnimIniText *text);
