#include "document/reload/anim-facing-cels.h"

#include <string.h>

#include "core/anim-text.h"
#include "document/reload/anim-missing-facings.h"

static gboolean
parse_cel (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  AnimFacingCel cel = { .implied = g_str_has_suffix (text, "=") };
  g_autofree char *bare = g_strndup (text, strlen (text) - cel.implied);
  g_auto (GStrv) parts = g_strsplit (bare, "/", -1);

  if (parts[0] == NULL || !anim_frame_history_parse (parts[0], &cel.history))
    cel.history = (AnimFrameHistory){ 0 };
  cel.shown = cel.history.seen[0].frame;
  cel.lacking = g_strv_length (parts) == 3 &&
                anim_parse_int (parts[1], 0, G_MAXINT, &cel.copies, NULL) &&
                anim_parse_int (parts[2], G_MININT, G_MAXINT, &cel.shown, NULL);
  *(AnimFacingCel *) slot = cel;
  return TRUE;
}

static void
format_cel (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimFacingCel *cel = slot;

  anim_frame_history_append (out, &cel->history);
  if (cel->lacking)
    g_string_append_printf (out, "/%d/%d", cel->copies, cel->shown);
  if (cel->implied)
    g_string_append_c (out, '=');
}

/* It is blank past the end. */
static AnimFacingCel
get_cel (const GArray *cels, int entry)
{
  return cels != NULL && (guint) entry < cels->len ? g_array_index (cels, AnimFacingCel, entry)
                                                   : (AnimFacingCel){ 0 };
}

static void
rearrange_cels (gpointer slot, int n_before, const int *old_entries, int n_after)
{
  g_autoptr (GArray) old = *(GArray **) slot;
  GArray *cels = old != NULL ? anim_items_new (&anim_facing_cels_type) : NULL;

  for (int entry = 0; cels != NULL && entry < n_after; entry++)
    {
      AnimFacingCel cel = get_cel (old, old_entries[entry]);

      g_array_append_val (cels, cel);
    }
  *(GArray **) slot = cels;
}

const AnimFieldType anim_facing_cels_type = {
  sizeof (GArray *),
  anim_items_parse,
  anim_items_format,
  .rearrange = rearrange_cels,
  .item = &(const AnimFieldType){ sizeof (AnimFacingCel), parse_cel, format_cel },
  .keeps_blanks = TRUE,
};

AnimId
anim_facing_get_sprite_id (const AnimFacing *facing, const AnimAnimation *animation)
{
  if (facing->mirror.known)
    return 0;
  if (facing->sprite.name != NULL)
    return facing->sprite.id;
  return facing->frames != NULL ? animation->sprite.id : 0;
}

/* What is remembered of the cel that shows @frame at @entry. Frames may have been typed since. */
static AnimFacingCel
recall (const AnimFacing *facing, int entry, int frame)
{
  AnimFacingCel cel = get_cel (facing->drawings, entry);

  if (cel.shown == frame || (cel.history.count == 0 && !cel.lacking))
    return cel;

  for (guint i = 0; i < facing->drawings->len; i++)
    {
      cel = get_cel (facing->drawings, (int) i);
      if (cel.shown == frame && !cel.lacking)
        return cel;
    }
  return (AnimFacingCel){ 0 };
}

static void
add_cel (GArray *cels, const AnimFacing *facing, const GArray *frames, int entry, int aside)
{
  int frame = g_array_index (frames, int, entry);
  AnimFacingCel cel = recall (facing, entry, frame);

  cel.shown = frame;
  cel.implied |= facing->frames == NULL;
  cel.aside = aside;
  g_array_append_val (cels, cel);
}

GArray *
anim_facing_cels_read (const AnimAnimation *animation, const AnimFacing *facing)
{
  const GArray *frames = facing->frames != NULL ? facing->frames : animation->frames;
  GArray *cels = g_array_new (FALSE, FALSE, sizeof (AnimFacingCel));
  guint next = 0;

  for (int entry = 0; entry <= (int) frames->len; entry++)
    {
      for (; animation->missing != NULL && next < animation->missing->len; next++)
        {
          const AnimMissingCel *cel = &g_array_index (animation->missing, AnimMissingCel, next);
          const AnimFacing *kept = anim_animation_get_facing (cel->values, facing->bearing);

          if (cel->place > entry && entry < (int) frames->len)
            break;
          if (kept != NULL && kept->frames != NULL && kept->frames->len > 0)
            add_cel (cels, kept, kept->frames, 0, (int) next);
        }
      if (entry < (int) frames->len)
        add_cel (cels, facing, frames, entry, -1);
    }
  return cels;
}

static void
store (AnimFacing *facing, const GArray *cels, int aside)
{
  anim_record_reset (&facing->record, ANIM_FACING_FIELD (FRAMES));
  anim_record_reset (&facing->record, ANIM_FACING_FIELD (DRAWINGS));
  facing->frames = anim_items_new (&anim_int_list_type);
  facing->drawings = anim_items_new (&anim_facing_cels_type);
  for (guint i = 0; i < cels->len; i++)
    {
      AnimFacingCel cel = get_cel (cels, (int) i);

      if (cel.aside != aside)
        continue;
      g_array_append_val (facing->frames, cel.shown);
      g_array_append_val (facing->drawings, cel);
    }
  anim_record_touch (&facing->record, ANIM_FACING_FIELD (FRAMES));
  anim_record_touch (&facing->record, ANIM_FACING_FIELD (DRAWINGS));
}

void
anim_facing_cels_write (AnimAnimation *animation, AnimBearing bearing, const GArray *cels)
{
  if (cels->len > 0)
    store (anim_animation_edit_facing (animation, bearing), cels, -1);
  for (guint i = 0; i < cels->len; i++)
    {
      int aside = get_cel (cels, (int) i).aside;

      if (aside >= 0)
        store (anim_animation_edit_facing (anim_missing_edit_values (animation, aside), bearing),
               cels, aside);
    }
}

gboolean
anim_facing_has_its_drawings (const AnimFacing *facing, const AnimFingerprints *prints)
{
  for (guint i = 0; facing->drawings != NULL && i < facing->drawings->len; i++)
    {
      const AnimFacingCel *cel = &g_array_index (facing->drawings, AnimFacingCel, i);
      const AnimSighting *seen = cel->history.seen;

      if (cel->history.count > 0 && !cel->lacking && seen->drawing != ANIM_UNKNOWN_FINGERPRINT &&
          !anim_fingerprint_equal (seen->drawing, anim_fingerprints_at (prints, seen->frame)))
        return FALSE;
    }
  return TRUE;
}

/* A frame that the user has picked since stands in for nothing. */
int
anim_facing_count_lacking (const AnimFacing *facing)
{
  int count = 0;

  for (guint i = 0; facing->drawings != NULL && i < facing->drawings->len; i++)
    {
      const AnimFacingCel *cel = &g_array_index (facing->drawings, AnimFacingCel, i);

      count += cel->lacking &&
               (facing->frames == NULL ||
                (i < facing->frames->len && g_array_index (facing->frames, int, i) == cel->shown));
    }
  return count;
}

AnimReview
anim_facings_list_doubts (const AnimAnimation *animation)
{
  AnimReview review = ANIM_REVIEW_NONE;
  const AnimFacing *facing;

  for (guint i = 0; (facing = anim_record_get_facing (&animation->record, i)) != NULL; i++)
    for (guint entry = 0; anim_facing_get_sprite_id (facing, animation) != 0 &&
                          facing->drawings != NULL && entry < facing->drawings->len;
         entry++)
      {
        const AnimFacingCel *cel = &g_array_index (facing->drawings, AnimFacingCel, entry);

        review |= cel->lacking ? ANIM_REVIEW_NONE : cel->history.seen[0].doubt;
      }
  return review;
}

void
anim_facings_forget_other_sprites (AnimAnimation *animation, const AnimAnimation *before)
{
  const AnimFacing *facing;

  for (guint i = 0; (facing = anim_record_get_facing (&animation->record, i)) != NULL; i++)
    {
      const AnimFacing *old = anim_animation_get_facing (before, facing->bearing);
      AnimId then = old != NULL ? anim_facing_get_sprite_id (old, before) : 0;
      AnimId now = anim_facing_get_sprite_id (facing, animation);

      if (then != 0 && now != 0 && then != now)
        anim_record_reset (&anim_animation_edit_facing (animation, facing->bearing)->record,
                           ANIM_FACING_FIELD (DRAWINGS));
    }
}
