#include "formats/godot/anim-godot-tracks.h"

#define LOOP_PINGPONG 2
#define UPDATE_DISCRETE 1
#define UPDATE_TRIGGER 2 /* only in Godot 3 */
#define INTERPOLATION_NEAREST 0
#define INTERPOLATION_CUBIC 2

#define KEY(track, index) g_array_index ((track)->keys, AnimGodotKey, index)

AnimGodotValue
anim_godot_value_new (JsonNode *node, double fallback)
{
  AnimGodotValue value = { node };

  for (guint i = 0; i < G_N_ELEMENTS (value.numbers); i++)
    value.numbers[i] = anim_godot_as_number (anim_godot_get_item (node, i), fallback);
  value.numbers[0] = anim_godot_as_number (node, value.numbers[0]);
  return value;
}

static JsonNode *
get_setting (JsonObject *animation, guint track, const char *name)
{
  g_autofree char *key = g_strdup_printf ("tracks/%u/%s", track, name);

  return anim_tree_get (animation, key);
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  double first = ((const AnimGodotKey *) a)->time, second = ((const AnimGodotKey *) b)->time;

  return (first > second) - (first < second);
}

/* Keys past the end never play. */
static void
read_keys (AnimGodotTrack *track, JsonObject *keys, double length)
{
  JsonNode *time;

  for (guint i = 0; (time = anim_godot_get_item (anim_tree_get (keys, "times"), i)) != NULL; i++)
    {
      JsonNode *value = anim_godot_get_item (anim_tree_get (keys, "values"), i);
      JsonNode *easing = anim_godot_get_item (anim_tree_get (keys, "transitions"), i);
      AnimGodotKey key = { anim_godot_as_number (time, 0), anim_godot_value_new (value, 0) };

      if (value != NULL && key.time < length + ANIM_GODOT_INSTANT)
        g_array_append_val (track->keys, key);
      track->approximate |= track->smooth && anim_godot_as_number (easing, 1) != 1;
    }
  g_array_sort (track->keys, compare_keys);
}

/* On the way back, a discrete key takes effect as it is passed, while a continuous track that does
 * not move shows the key before. */
static void
add_way_back (AnimGodotTrack *track, double length)
{
  gboolean earlier = track->continuous && !track->smooth;

  for (int i = (int) track->keys->len - 1; i >= earlier; i--)
    {
      double time = KEY (track, i).time;
      AnimGodotKey key = { 2 * length - time, KEY (track, i - earlier).value };

      if (!track->calls || (time > ANIM_GODOT_INSTANT && time < length - ANIM_GODOT_INSTANT))
        g_array_append_val (track->keys, key);
    }
}

/* In a loop, the last key holds until the first comes round, or moves on towards it. */
static void
wrap_round (AnimGodotTrack *track, double length)
{
  AnimGodotKey first = KEY (track, 0), last = KEY (track, track->keys->len - 1);

  first.time += length;
  last.time -= length;
  if (last.time < first.time - length - ANIM_GODOT_INSTANT)
    g_array_prepend_val (track->keys, last);
  g_array_append_val (track->keys, first);
}

char *
anim_godot_make_key (JsonObject *node, const char *property)
{
  return g_strdup_printf ("%p %s", (void *) node, property);
}

static void
read_track (AnimGodotAnimation *clip, AnimGodotTrack *track, JsonObject *animation, guint index)
{
  static const char *const integral[] = { "frame",  "frame_coords", "disabled",   "visible",
                                          "flip_h", "flip_v",       "monitoring", NULL };
  static const char *const named[] = { "texture", "animation", "shape", NULL };
  const char *type = anim_godot_as_text (get_setting (animation, index, "type"));
  JsonObject *keys = anim_godot_as_object (get_setting (animation, index, "keys"));
  double update = anim_godot_as_number (anim_tree_get (keys, "update"), 0);
  double curve = anim_godot_as_number (get_setting (animation, index, "interp"), 1);

  track->calls = g_strcmp0 (type, "method") == 0;
  if (!track->calls && (g_strcmp0 (type, "value") != 0 || track->node == NULL))
    return;

  track->continuous =
      !track->calls && update != UPDATE_DISCRETE && !(clip->godot3 && update == UPDATE_TRIGGER);
  track->smooth = track->continuous && curve != INTERPOLATION_NEAREST &&
                  !g_strv_contains (named, track->property);
  track->integral = g_strv_contains (integral, track->property);
  track->approximate = track->smooth && curve == INTERPOLATION_CUBIC;
  read_keys (track, keys, clip->length);
  if (!track->calls && track->keys->len > 0)
    g_hash_table_insert (clip->by_property, anim_godot_make_key (track->node, track->property),
                         track);
}

static void
free_track (gpointer data)
{
  g_array_unref (((AnimGodotTrack *) data)->keys);
  g_free (data);
}

static AnimGodotTrack *
make_track (AnimGodotNodes *nodes, JsonObject *root, const char *path)
{
  AnimGodotTrack *track = g_new (AnimGodotTrack, 1);
  gsize length = strcspn (path, ":");
  g_autofree char *node = g_strndup (path, length);

  *track = (AnimGodotTrack){ path, anim_godot_nodes_find (nodes, root, node),
                             path + length + (path[length] != '\0'),
                             g_array_new (FALSE, FALSE, sizeof (AnimGodotKey)) };
  return track;
}

AnimGodotAnimation *
anim_godot_animation_new (AnimGodotNodes *nodes,
                          JsonObject *player,
                          const char *name,
                          JsonObject *animation)
{
  const char *to_root =
      anim_godot_as_text (anim_godot_get_item (anim_tree_get (player, "root_node"), 0));
  JsonObject *root = anim_godot_nodes_find (nodes, player, to_root != NULL ? to_root : "..");
  JsonObject *header = json_array_get_object_element (nodes->files->sections, 0);
  double loop = anim_godot_as_number (anim_tree_get (animation, "loop_mode"),
                                      anim_godot_as_number (anim_tree_get (animation, "loop"), 0));
  double length = fmax (anim_godot_as_number (anim_tree_get (animation, "length"), 1), 0.001);
  AnimGodotAnimation *clip = g_new (AnimGodotAnimation, 1);

  *clip = (AnimGodotAnimation){ g_strdup (name),
                                player,
                                length,
                                loop != 0,
                                anim_godot_as_number (anim_tree_get (header, "@format"), 3) < 3,
                                g_ptr_array_new_with_free_func (free_track),
                                g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (guint i = 0; get_setting (animation, i, "type") != NULL; i++)
    {
      const char *path =
          anim_godot_as_text (anim_godot_get_item (get_setting (animation, i, "path"), 0));
      AnimGodotTrack *track;

      if (path == NULL || anim_godot_as_number (get_setting (animation, i, "enabled"), 1) == 0)
        continue;
      track = make_track (nodes, root, path);
      g_ptr_array_add (clip->tracks, track);
      read_track (clip, track, animation, i);
      if (loop == LOOP_PINGPONG)
        add_way_back (track, length);
      if (clip->loops && !track->calls && track->keys->len > 0 &&
          (!track->continuous || anim_godot_as_number (get_setting (animation, i, "loop_wrap"), 1)))
        wrap_round (track, loop == LOOP_PINGPONG ? 2 * length : length);
    }
  clip->length *= loop == LOOP_PINGPONG ? 2 : 1;
  return clip;
}

void
anim_godot_animation_free (AnimGodotAnimation *clip)
{
  g_free (clip->name);
  g_ptr_array_unref (clip->tracks);
  g_hash_table_unref (clip->by_property);
  g_free (clip);
}

AnimGodotTrack *
anim_godot_animation_find (const AnimGodotAnimation *clip, JsonObject *node, const char *property)
{
  g_autofree char *key = anim_godot_make_key (node, property);

  return g_hash_table_lookup (clip->by_property, key);
}

static guint
count_keys_until (const AnimGodotTrack *track, double time)
{
  guint low = 0, high = track->keys->len;

  while (low < high)
    if (KEY (track, (low + high) / 2).time <= time)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

AnimGodotValue
anim_godot_animation_sample (const AnimGodotAnimation *clip,
                             JsonObject *node,
                             const char *property,
                             double time,
                             AnimGodotValue rest)
{
  AnimGodotTrack *track = anim_godot_animation_find (clip, node, property);
  AnimGodotKey from, to;
  guint passed;
  double share;

  if (track == NULL)
    return rest;

  track->used = TRUE;
  passed = count_keys_until (track, time + ANIM_GODOT_INSTANT);
  if (passed == 0)
    return track->continuous ? KEY (track, 0).value : rest;
  from = KEY (track, passed - 1);
  if (!track->smooth || passed == track->keys->len)
    return from.value;

  to = KEY (track, passed);
  share = fmax (time + (track->integral ? ANIM_GODOT_INSTANT : 0) - from.time, 0) /
          (to.time - from.time);
  for (guint i = 0; i < G_N_ELEMENTS (from.value.numbers); i++)
    {
      double *number = &from.value.numbers[i];

      /* Godot 3 rounds a frame down, and Godot 4 to the nearest. */
      *number += (to.value.numbers[i] - *number) * share;
      if (track->integral)
        *number = clip->godot3 && g_str_has_prefix (property, "frame") ? floor (*number)
                                                                       : round (*number);
    }
  return from.value;
}

void
anim_godot_track_list_times (const AnimGodotTrack *track, GArray *times, guint most)
{
  for (guint k = 0; k < track->keys->len; k++)
    {
      AnimGodotKey from = KEY (track, k), to = KEY (track, MIN (k + 1, track->keys->len - 1));

      g_array_append_val (times, from.time);
      for (int i = 0; track->smooth && track->integral && i < 2; i++)
        {
          int halves = (int) (2 * fabs (to.value.numbers[i] - from.value.numbers[i]));

          for (int half = 1; half < halves && times->len < most; half++)
            g_array_append_val (times,
                                (double){ from.time + (to.time - from.time) * half / halves });
        }
    }
}

gboolean
anim_godot_track_glides (const AnimGodotTrack *track)
{
  gboolean changes = FALSE;

  for (guint k = 1; k < track->keys->len; k++)
    for (guint i = 0; i < G_N_ELEMENTS (KEY (track, k).value.numbers); i++)
      changes |= KEY (track, k).value.numbers[i] != KEY (track, 0).value.numbers[i];
  return changes && track->smooth && (track->approximate || !track->integral);
}
