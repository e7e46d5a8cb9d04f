#include "document/characters/anim-lines.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/characters/anim-direction-names.h"
#include "document/characters/anim-facing.h"

/* clang-format off */
static const AnimFacingOrder orders[] = {
  { "E", .mirrored = TRUE }, { "W", .mirrored = TRUE }, { "S" },
  { "E W" }, { "W E" },
  { "S E N", .mirrored = TRUE }, { "S N E", .mirrored = TRUE }, { "S W N", .mirrored = TRUE },
  { "S N W", .mirrored = TRUE }, { "N E S", .mirrored = TRUE },
  { "N W S E", "LPC" }, { "S W E N", "RPG Maker" }, { "S N W E", "Ninja Adventure" },
  { "S N E W" }, { "S E N W" }, { "S W N E" }, { "N E S W" }, { "N S W E" }, { "E N W S" },
  { "S SE E NE N", .mirrored = TRUE }, { "S SW W NW N", .mirrored = TRUE },
  { "N NE E SE S", .mirrored = TRUE },
  { "S SE E NE N NW W SW" }, { "S SW W NW N NE E SE" }, { "N NE E SE S SW W NW" },
  { "N NW W SW S SE E NE" }, { "E SE S SW W NW N NE" }, { "E NE N NW W SW S SE" },
  { "W NW N NE E SE S SW", "Flare" },
};
/* clang-format on */

const AnimFacingOrder *
anim_facing_order_next (guint n_lines, const AnimFacingOrder *order)
{
  for (order = order != NULL ? order + 1 : orders; order < orders + G_N_ELEMENTS (orders); order++)
    {
      g_auto (GStrv) bearings = g_strsplit (order->bearings, " ", -1);

      if (g_strv_length (bearings) == n_lines)
        return order;
    }
  return NULL;
}

const AnimFacingOrder *
anim_facing_order_find (guint n_lines, const char *bearings)
{
  const AnimFacingOrder *order = anim_facing_order_next (n_lines, NULL);

  while (order != NULL && !g_str_equal (order->bearings, bearings))
    order = anim_facing_order_next (n_lines, order);
  return order;
}

const AnimFacingOrder *
anim_facing_order_guess (guint n_lines, gboolean by_columns)
{
  if (n_lines == 4 && by_columns)
    return anim_facing_order_find (n_lines, "S N W E");
  return n_lines == 4 || n_lines == 8 ? anim_facing_order_next (n_lines, NULL) : NULL;
}

guint
anim_lines_count_cels (const GPtrArray *lines)
{
  guint count = 0;

  for (guint i = 0; i < lines->len; i++)
    count = MAX (count, ((const GArray *) lines->pdata[i])->len);
  return count;
}

int
anim_line_get_frame (const GArray *line, guint cel)
{
  return g_array_index (line, int, MIN (cel, line->len - 1));
}

/* The character whose animations show @sprite, or else the one of its name, or NULL. */
static const AnimCharacter *
find_character (const AnimSprite *sprite, const AnimSnapshot *snapshot)
{
  const AnimAnimation *animation = NULL;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (animation->sprite.id == sprite->record.id && animation->record.character != 0)
      return anim_record_get_character (&animation->record, snapshot);
  return anim_snapshot_find (snapshot, &anim_character_kind, sprite->record.name);
}

static void
set_in_sequence (AnimAnimation *animation, const GPtrArray *lines)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < lines->len; i++)
    g_array_append_vals (frames, ((const GArray *) lines->pdata[i])->data,
                         ((const GArray *) lines->pdata[i])->len);
  anim_animation_set_frames (animation, (const int *) frames->data, (int) frames->len);
}

static void
set_line (AnimRecord *record, const AnimField *field, const GArray *line, guint n_cels)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint cel = 0; cel < n_cels; cel++)
    g_string_append_printf (text, "%d;", anim_line_get_frame (line, cel));
  anim_record_set_field (record, field, NULL, text->str, NULL);
}

/* Its own frames are those that look at the player, if there are any. */
static void
set_as_facings (AnimAnimation *animation, const GPtrArray *lines, const AnimFacingOrder *order)
{
  g_auto (GStrv) names = g_strsplit (order->bearings, " ", -1);
  g_autofree AnimBearing *bearings = g_new0 (AnimBearing, lines->len);
  guint n_cels = anim_lines_count_cels (lines), own = G_MAXUINT;

  for (guint i = 0; i < lines->len; i++)
    if (((const GArray *) lines->pdata[i])->len > 0 &&
        anim_bearing_parse (names[i], &bearings[i], NULL) &&
        (own == G_MAXUINT || bearings[i].degrees == ANIM_SOUTH))
      own = i;

  for (guint i = 0; i < lines->len; i++)
    if (i == own)
      {
        set_line (&animation->record, ANIM_ANIMATION_FIELD (FRAMES), lines->pdata[i], n_cels);
        anim_record_set_field (&animation->record, ANIM_ANIMATION_FIELD (FACING), NULL, names[i],
                               NULL);
      }
    else if (bearings[i].known)
      set_line (&anim_animation_edit_facing (animation, bearings[i])->record,
                ANIM_FACING_FIELD (FRAMES), lines->pdata[i], n_cels);
  if (order->mirrored)
    anim_record_set_field (&animation->record, ANIM_ANIMATION_FIELD (MIRRORED), NULL, "true", NULL);
}

AnimId
anim_lines_add_animation (AnimDraft *draft,
                          const AnimSprite *sprite,
                          const char *name,
                          const GPtrArray *lines,
                          const AnimFacingOrder *order,
                          GError **error)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimCharacter *character = find_character (sprite, snapshot);
  gboolean founds = character == NULL && order != NULL;
  g_autofree char *full = founds ? g_strconcat (sprite->record.name, "/", name, NULL)
                                 : anim_character_qualify (character, name);
  AnimAnimation *animation;

  if (*name == '\0')
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A name can’t be empty"));
  if (anim_snapshot_find (snapshot, &anim_animation_kind, full) != NULL)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The name “%s” is already in use"), name);
  if (anim_lines_count_cels (lines) == 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("No frames are picked"));

  if (founds)
    anim_draft_add (draft, anim_record_new (&anim_character_kind, sprite->record.name));
  animation = anim_record_new (&anim_animation_kind, full);
  anim_record_set_reference (&animation->record, ANIM_ANIMATION_FIELD (SPRITE),
                             sprite->record.name);
  if (order != NULL)
    set_as_facings (animation, lines, order);
  else
    set_in_sequence (animation, lines);
  return anim_draft_add (draft, animation);
}
