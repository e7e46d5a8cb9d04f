#include "document/characters/anim-facing.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "document/characters/anim-facing-check.h"
#include "document/reload/anim-facing-cels.h"

/* clang-format off */
const AnimField anim_facing_fields[ANIM_FACING_N_FIELDS] = {
  [ANIM_FACING_DRAWINGS] = {
    "Drawings", &anim_facing_cels_type, offsetof (AnimFacing, drawings),
    N_("Fingerprints"), N_("By which cels follow changed art"), .flags = ANIM_FIELD_FOLLOWING },
  [ANIM_FACING_SPRITE] = {
    "Sprite", &anim_reference_type, offsetof (AnimFacing, sprite),
    N_("Sprite"), N_("The frames’ source"), .target = &anim_sprite_kind },
  [ANIM_FACING_MIRROR] = {
    "Mirror", &anim_bearing_type, offsetof (AnimFacing, mirror),
    N_("Mirror Of"), N_("Shows another facing, flipped") },
  [ANIM_FACING_FRAMES] = {
    "Frames", &anim_int_list_type, offsetof (AnimFacing, frames),
    N_("Frames"), N_("One for each cel") },
  [ANIM_FACING_PIVOT] = {
    "Pivot", &anim_pivot_type, offsetof (AnimFacing, pivot),
    N_("Pivot"), N_("The point that the game places the sprite by") },
  [ANIM_FACING_BOX] = {
    "Box", &anim_box_type, offsetof (AnimFacing, boxes),
    N_("Box"), N_("A named rectangle on the cels"), .flags = ANIM_FIELD_FAMILY },
  [ANIM_FACING_POINT] = {
    "Point", &anim_point_type, offsetof (AnimFacing, points),
    N_("Point"), N_("A named place on the cels"), .flags = ANIM_FIELD_FAMILY },
};
/* clang-format on */

const AnimKind anim_facing_kind = {
  .group = "Facing",
  .size = sizeof (AnimFacing),
  .fields = anim_facing_fields,
  .n_fields = ANIM_FACING_N_FIELDS,
  .check = anim_facing_check_stray,
};

AnimFacing *
anim_facing_new (AnimBearing bearing)
{
  g_autofree char *name = anim_bearing_format (bearing);
  AnimFacing *facing = anim_record_new (&anim_facing_kind, name);

  facing->bearing = bearing;
  return facing;
}

const char *
anim_facing_parse_name (const char *name, AnimBearing *bearing, GError **error)
{
  gsize length = strcspn (name, " \t");
  g_autofree char *word = g_strndup (name, length);

  return anim_bearing_parse (word, bearing, error) ? name + length + (name[length] != '\0') : NULL;
}

static guint
count_facings (const GPtrArray *facings)
{
  return facings != NULL ? facings->len : 0;
}

/* Its place, or the count if there is none. */
static guint
find_facing (const GPtrArray *facings, AnimBearing bearing)
{
  guint i = 0;

  while (i < count_facings (facings) &&
         !anim_bearing_equal (((const AnimFacing *) facings->pdata[i])->bearing, bearing))
    i++;
  return i;
}

/* Gives the slot a new list, with @facing at @place or without that place if it is NULL. */
static void
replace_facing (GPtrArray **slot, guint place, AnimFacing *facing)
{
  g_autoptr (GPtrArray) old = *slot;

  *slot = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_record_unref);
  for (guint i = 0; i < count_facings (old); i++)
    if (i != place)
      g_ptr_array_add (*slot, anim_record_ref (old->pdata[i]));
  if (facing != NULL)
    g_ptr_array_insert (*slot, (int) place, facing);
  if ((*slot)->len == 0)
    g_clear_pointer (slot, g_ptr_array_unref);
}

const AnimFacing *
anim_record_get_facing (const AnimRecord *record, guint index)
{
  const GPtrArray *facings =
      record->kind == &anim_animation_kind ? ((const AnimAnimation *) record)->facings : NULL;

  return index < count_facings (facings) ? facings->pdata[index] : NULL;
}

const AnimFacing *
anim_animation_get_facing (const AnimAnimation *animation, AnimBearing bearing)
{
  return anim_record_get_facing (&animation->record, find_facing (animation->facings, bearing));
}

void
anim_animation_set_facing (AnimAnimation *animation, AnimFacing *facing)
{
  replace_facing (&animation->facings, find_facing (animation->facings, facing->bearing), facing);
  if (animation->facings->len == 1)
    anim_record_touch (&animation->record, ANIM_ANIMATION_FIELD (FACINGS));
}

AnimFacing *
anim_animation_edit_facing (AnimAnimation *animation, AnimBearing bearing)
{
  const AnimFacing *old = anim_animation_get_facing (animation, bearing);
  AnimFacing *facing = old != NULL ? anim_record_copy (&old->record) : anim_facing_new (bearing);

  anim_animation_set_facing (animation, facing);
  return facing;
}

void
anim_animation_remove_facing (AnimAnimation *animation, AnimBearing bearing)
{
  replace_facing (&animation->facings, find_facing (animation->facings, bearing), NULL);
  anim_record_touch (&animation->record, ANIM_ANIMATION_FIELD (FACINGS));
}

static int
get_entry (const GArray *frames, const int *own, int entry)
{
  if ((guint) entry < frames->len)
    return g_array_index (frames, int, entry);
  return own != NULL ? own[entry] : entry;
}

static GArray *
rearrange_frames (const GArray *frames, const int *own, const GArray *now, const int *old_entries)
{
  GArray *result = g_array_sized_new (FALSE, FALSE, sizeof (int), now->len);
  guint neighbour = 0;

  while (neighbour < now->len && old_entries[neighbour] < 0)
    neighbour++;
  for (guint i = 0; i < now->len; i++)
    {
      gint64 frame = g_array_index (now, int, i);

      neighbour = old_entries[i] >= 0 ? i : neighbour;
      if (old_entries[i] >= 0)
        frame = get_entry (frames, own, old_entries[i]);
      else if (neighbour < now->len)
        frame = MAX (frame + get_entry (frames, own, old_entries[neighbour]) -
                         g_array_index (now, int, neighbour),
                     0);
      g_array_append_vals (result, &(int){ (int) MIN (frame, G_MAXINT) }, 1);
    }
  return result;
}

void
anim_facings_rearrange (AnimAnimation *animation,
                        int n_before,
                        const int *own_before,
                        const int *old_entries)
{
  for (guint i = 0; i < count_facings (animation->facings); i++)
    {
      AnimFacing *facing = anim_record_copy (animation->facings->pdata[i]);
      g_autoptr (GArray) old = facing->frames;

      if (old != NULL)
        facing->frames = rearrange_frames (old, own_before, animation->frames, old_entries);
      anim_record_rearrange (&facing->record, n_before, old_entries, (int) animation->frames->len);
      replace_facing (&animation->facings, i, facing);
    }
}

static gboolean
parse_facings (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  return anim_fail (error, ANIM_ERROR_INVALID, _ ("Each facing is a group of its own"));
}

/* This text is only compared and shown. */
static void
format_facings (const AnimField *field, gconstpointer slot, GString *out)
{
  const GPtrArray *facings = *(GPtrArray *const *) slot;

  for (guint i = 0; i < count_facings (facings); i++)
    {
      const AnimRecord *facing = facings->pdata[i];
      g_autoptr (GPtrArray) keys = anim_record_list_keys (facing, "|=");

      g_string_append_printf (out, "[%s]", facing->name);
      for (guint k = 0; k < keys->len; k++)
        {
          g_autofree char *value = anim_record_get (facing, keys->pdata[k]);

          g_string_append_printf (out, "%s=%s|", (char *) keys->pdata[k], value);
        }
    }
}

/* @func may change a reference, and the facings are shared, so it is given a copy. */
static void
visit_facings (const AnimField *field, gpointer slot, AnimReferenceFunc func, gpointer data)
{
  GPtrArray **facings = slot;

  for (guint i = 0; i < count_facings (*facings); i++)
    {
      const AnimFacing *facing = (*facings)->pdata[i];
      AnimReference sprite = { facing->sprite.id, g_strdup (facing->sprite.name) };

      if (sprite.name == NULL)
        continue;

      func (&sprite, &anim_sprite_kind, data);
      if (sprite.id != facing->sprite.id || !g_str_equal (sprite.name, facing->sprite.name))
        {
          AnimFacing *copy = anim_record_copy (&facing->record);

          g_free (copy->sprite.name);
          copy->sprite = sprite;
          replace_facing (facings, i, copy);
        }
      else
        g_free (sprite.name);
    }
}

const AnimFieldType anim_facings_type = {
  .size = sizeof (GPtrArray *),
  .parse = parse_facings,
  .format = format_facings,
  .dup = (AnimDupFunc) g_ptr_array_ref,
  .free = (GDestroyNotify) g_ptr_array_unref,
  .foreach_reference = visit_facings,
};
