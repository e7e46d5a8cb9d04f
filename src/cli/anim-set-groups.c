#include "cli/anim-set-groups.h"

#include <glib/gi18n.h>
#include <string.h>

#include "cli/anim-cli.h"
#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/anim-rules.h"
#include "document/characters/anim-character.h"
#include "document/characters/anim-facing.h"
#include "document/characters/anim-skin.h"
#include "document/marks/anim-sound.h"

typedef struct
{
  const AnimKind *kind;
  const char *name;
  AnimBearing facing;
  gboolean may_make;
} Wanted;

/* @header is what stands between the brackets, and the result borrows from it. */
static gboolean
parse_header (const char *header, Wanted *wanted, GError **error)
{
  static const AnimKind *const kinds[] = { &anim_animation_kind, &anim_character_kind,
                                           &anim_facing_kind, &anim_skin_kind, &anim_sound_kind };
  gsize length = strcspn (header, " ");
  const char *name = header + length + strspn (header + length, " ");

  for (gsize i = 0; i < G_N_ELEMENTS (kinds) && *name != '\0'; i++)
    if (g_ascii_strncasecmp (header, kinds[i]->group, length) == 0 &&
        strlen (kinds[i]->group) == length)
      {
        *wanted = (Wanted){ kinds[i], name, .may_make = TRUE };
        if (kinds[i] != &anim_facing_kind)
          return TRUE;

        *wanted = (Wanted){ &anim_animation_kind };
        wanted->name = anim_facing_parse_name (name, &wanted->facing, error);
        return wanted->name != NULL;
      }
  return anim_fail (
      error, ANIM_ERROR_INVALID,
      _ ("“[%s]” is not the header of an animation, a character, a facing, a skin or a sound"),
      header);
}

/* Under a game's rules, a pattern reaches into a unit only if it has the slash too. */
static gboolean
matches (const AnimSnapshot *snapshot, const AnimRecord *record, const Wanted *wanted)
{
  return g_pattern_match_simple (wanted->name, record->name) &&
         !anim_snapshot_get_listing (snapshot, record->id).unlisted &&
         (!record->literal || strchr (record->name, '/') == NULL ||
          strchr (wanted->name, '/') != NULL) &&
         (!wanted->facing.known ||
          anim_animation_get_facing ((const AnimAnimation *) record, wanted->facing) != NULL);
}

static gboolean
add_matches (AnimDraft *draft, const Wanted *wanted, const AnimSnapshot *snapshot, GPtrArray *found)
{
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (snapshot, wanted->kind, record)) != NULL)
    if (matches (snapshot, record, wanted))
      g_ptr_array_add (found, anim_draft_edit (draft, record->id));
  return found->len > 0;
}

static gboolean
read_what (const AnimSnapshot *snapshot, const char *header, Wanted *wanted, GError **error)
{
  if (anim_snapshot_get_rules (snapshot)->literal)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("Under a game’s rules, give an animation’s name without brackets"));
  return parse_header (header, wanted, error);
}

GPtrArray *
anim_set_find_groups (const AnimOpened *project,
                      const char *path,
                      const char *what,
                      AnimDraft *draft,
                      AnimBearing *facing)
{
  const AnimSnapshot *snapshot = project->snapshot;
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *header = NULL;
  Wanted wanted = { &anim_animation_kind, what };
  const AnimRecord *record = anim_snapshot_find (snapshot, wanted.kind, what);
  gboolean is_text = g_utf8_validate (what, -1, NULL);

  if (record == NULL && is_text && *what == '[' && g_str_has_suffix (what, "]"))
    {
      g_autofree char *inside = g_strstrip (g_strndup (what + 1, strlen (what) - 2));

      header = anim_unescape (inside);
      if (read_what (snapshot, header, &wanted, &error))
        record = anim_snapshot_find (snapshot, wanted.kind, wanted.name);
    }

  if (error == NULL && record == NULL && is_text && strpbrk (wanted.name, "*?") != NULL &&
      !add_matches (draft, &wanted, snapshot, found))
    anim_fail (&error, ANIM_ERROR_NOT_FOUND, _ ("Nothing matches “%s”"), what);
  if (error != NULL)
    {
      anim_cli_fail (path, error);
      return NULL;
    }

  *facing = wanted.facing;
  if (found->len > 0)
    return g_steal_pointer (&found);
  if (record == NULL && wanted.may_make)
    anim_draft_add (draft, (gpointer) (record = anim_record_new (wanted.kind, wanted.name)));
  else if ((record = anim_cli_find (project, path, wanted.kind, wanted.name)) == NULL)
    return NULL;
  g_ptr_array_add (found, anim_draft_edit (draft, record->id));
  return g_steal_pointer (&found);
}
