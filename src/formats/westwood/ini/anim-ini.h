/* An INI with all that it includes, joined into the sections that the game would have. */

#pragma once

#include "document/anim-diagnostic.h"
#include "formats/westwood/ini/anim-ini-keys.h"
#include "io/anim-job.h"

typedef struct AnimIniSection AnimIniSection;

typedef struct
{
  AnimIniSection *section;
  const AnimIniLine *line; /* the $Inherits entry, or the header of [Child]:[Base] */
} AnimIniBase;

struct AnimIniSection
{
  const char *name;
  GPtrArray *headers; /* those whose lines are read, in order; at least one */
  GPtrArray *ignored; /* the other headers of that name; or NULL */
  GArray *bases;      /* of AnimIniBase, the first of which wins; or NULL */
  const AnimIniLine *entries[ANIM_ANIMATION_N_FIELDS]; /* what each field is read from, or NULL */
  const AnimIniLine
      *first_entry; /* of all that are under its headers, each of which has the next */
  const AnimIniLine *inherits;
  AnimIniTraits traits; /* of its keys and its bases' */
  gboolean has_entries, is_base;
  gboolean is_list; /* of the files to include */
  int depth;        /* of its inheritance */
  AnimId id;        /* of its record, if it gets one */
};

typedef struct
{
  GPtrArray *texts;    /* of AnimIniText, in the order of reading */
  GPtrArray *sections; /* of AnimIniSection, in the order of their first headers */
  GPtrArray *heirs;    /* those with bases, each after its bases */
  GHashTable *by_name;
  GHashTable *keys;     /* of AnimIniKey, by name */
  GHashTable *included; /* the path that each included name was found at, by "FROM\nNAME" */
  GPtrArray *notes;     /* of AnimDiagnostic: what is wrong with includes and bases */
  gboolean has_ares;    /* Ares.dll is beside it */
  gboolean extended;    /* that, or it has Ares's or Phobos's forms: the later duplicate wins */
  gboolean phobos;      /* it has [$Include] or $Inherits */
} AnimIni;

/* @path is absolute. A missing include, or a cycle, is only noted. */
AnimIni *anim_ini_read (const char *path, gboolean has_ares, const AnimJob *job, GError **error);

/* The same from @files, which are AnimBlob: one for each of the texts of @earlier. */
AnimIni *anim_ini_read_again (const AnimIni *earlier, const GPtrArray *files, GError **error);
void anim_ini_free (AnimIni *ini);

/* The section's own entry that @field is read from, of @slot or with NULL of the section; or NULL.
 */
const AnimIniLine *anim_ini_section_find_entry (const AnimIniSection *section,
                                                const AnimSlotType *slot,
                                                const AnimField *field);

/* The header that takes new keys: the first, where the sections that inherit see them; or the last
 * that copies a base over those above it. */
const AnimIniLine *anim_ini_section_get_header (const AnimIniSection *section);

/* The entries that count, its own and then those inherited, one for each key. */
GPtrArray *anim_ini_section_flatten (const AnimIniSection *section);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimIni, anim_ini_free)
