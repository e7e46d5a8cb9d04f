/* Minecraft's animated textures: x.png holds the frames, and x.png.mcmeta their order and times. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/minecraft/anim-texture.h"
#include "formats/import/anim-import-text.h"
#include "formats/import/anim-names.h"
#include "formats/import/anim-tree.h"

#define TICKS_A_SECOND 20

static AnimMatch
recognize_mcmeta (AnimImport *import)
{
  g_autofree char *text = anim_import_peek_text (import);

  /* Each entry of an atlas has a "frame", which nothing here does. */
  return anim_tree_may_be_json (text) && strstr (text, "\"frame\"") == NULL &&
                 (strstr (text, "\"animation\"") != NULL ||
                  g_str_has_suffix (import->path, ".mcmeta"))
             ? ANIM_MATCH_SIGNATURE
             : ANIM_MATCH_NONE;
}

static AnimImage *
read_strip (AnimImport *import, GError **error)
{
  g_autofree char *own_name = g_path_get_basename (import->path);
  g_autofree char *inner = anim_names_get_stem (own_name);
  g_autofree char *stem = anim_names_get_stem (inner);
  g_autofree char *name =
      g_str_equal (inner, stem) ? g_strconcat (stem, ".png", NULL) : g_strdup (inner);
  g_autofree char *shown = g_filename_display_name (stem);

  if (*shown != '\0')
    anim_record_rename (&import->sprite->record, shown);
  return anim_import_read_image (import, name, error);
}

/* Frames are square unless a side is given; then the other is the picture's. */
static gboolean
cut_strip (
    AnimImport *import, AnimTree *tree, JsonObject *settings, AnimImage *strip, GError **error)
{
  gboolean square = !anim_tree_get (settings, "width") && !anim_tree_get (settings, "height");
  int side = MIN (strip->width, strip->height);
  int width = anim_tree_get_int (tree, settings, "width", square ? side : strip->width);
  int height = anim_tree_get_int (tree, settings, "height", square ? side : strip->height);
  int columns, count;

  if (width <= 0 || height <= 0 || strip->width % width != 0 || strip->height % height != 0)
    {
      anim_tree_fault (tree, _ ("The %d×%d picture doesn’t divide into frames of %d×%d"),
                       strip->width, strip->height, width, height);
      return anim_tree_check (tree, error);
    }

  columns = strip->width / width;
  count = columns * (strip->height / height);
  if (!anim_image_check_size (width, height, count, error))
    return FALSE;

  for (int i = 0; i < count; i++)
    anim_art_add_frame (import->art,
                        &(AnimFrame){ strip,
                                      { i % columns * width, i / columns * height, width, height },
                                      .width = width,
                                      .height = height });
  return TRUE;
}

static int
read_time (AnimTree *tree, JsonObject *object, const char *key, int fallback)
{
  int time = anim_tree_get_int (tree, object, key, fallback);

  if (time <= 0)
    anim_tree_fault (tree, _ ("“%s” must be 1 or more"), key);
  return MAX (time, 1);
}

static void
read_steps (
    AnimImport *import, AnimTree *tree, JsonArray *steps, int frame_time, AnimAnimation *animation)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) durations = g_array_new (FALSE, FALSE, sizeof (AnimDuration));
  JsonNode *node;
  guint count = 0;

  for (; (node = anim_tree_next (tree, steps, count)) != NULL; count++)
    {
      JsonObject *step = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
      AnimDuration duration = { 0 };
      int frame, time;

      anim_tree_enter (tree, _ ("Entry %u of “%s”"), count + 1, "frames");
      frame = anim_tree_as_int (tree, step ? anim_tree_get (step, "index") : node, "index",
                                ANIM_REQUIRED);
      time = read_time (tree, step, "time", frame_time);
      if (time != frame_time)
        duration = (AnimDuration){ time * 1000.0 / TICKS_A_SECOND, ANIM_UNIT_MILLISECONDS };
      if (frame >= 0 && frame < anim_art_get_n_frames (import->art))
        {
          g_array_append_val (frames, frame);
          g_array_append_val (durations, duration);
        }
    }

  if (frames->len < count)
    anim_import_note (import, ANIM_SEVERITY_WARNING, "frame-missing",
                      _ ("Entries that name a frame which the picture lacks were left out, as "
                         "Minecraft leaves them"));
  if (frames->len > 0)
    {
      anim_animation_set_frames (animation, (int *) frames->data, (int) frames->len);
      anim_animation_set_durations (animation, (AnimDuration *) durations->data, (int) frames->len);
    }
}

static void
read_animation (AnimImport *import, AnimTree *tree, JsonObject *settings)
{
  AnimAnimation *animation = anim_import_add_animation (import, NULL);
  int time = read_time (tree, settings, "frametime", 1);
  gboolean whole = TICKS_A_SECOND % time == 0;

  animation->fps =
      (AnimRate){ whole ? (double) TICKS_A_SECOND / time : TICKS_A_SECOND, whole ? 1 : time };
  anim_record_touch (&animation->record, ANIM_ANIMATION_FIELD (FPS));
  if (anim_tree_get_number (tree, settings, "interpolate", FALSE) != 0)
    anim_import_note (import, ANIM_SEVERITY_WARNING, "interpolate",
                      _ ("Minecraft blends each frame into the next (“interpolate”); here they "
                         "play without blending"));
  read_steps (import, tree, anim_tree_get_array (tree, settings, "frames"), time, animation);
}

static gboolean
read_mcmeta (AnimImport *import, GError **error)
{
  g_autoptr (JsonObject) root = anim_tree_parse_json (import->bytes, error);
  g_autoptr (AnimImage) strip = NULL;
  g_auto (AnimTree) tree = { 0 };
  JsonObject *settings = anim_tree_get_object (&tree, root, "animation");

  if (root == NULL || !anim_tree_check (&tree, error))
    return FALSE;
  if (settings == NULL)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("The file has no “animation”"));

  strip = read_strip (import, error);
  if (strip == NULL || !cut_strip (import, &tree, settings, strip, error))
    return FALSE;

  read_animation (import, &tree, settings);
  return anim_tree_check (&tree, error);
}

static char *
gather_mcmeta (const char *const *paths, int first, gboolean *taken)
{
  return anim_names_gather_described (paths, first, taken, ".mcmeta");
}

const AnimFormat anim_format_mcmeta = {
  .id = "mcmeta",
  .label = N_ ("Minecraft animated texture"),
  .patterns = "*.mcmeta",
  .recognize = recognize_mcmeta,
  .read = read_mcmeta,
  .gather = gather_mcmeta,
  .write = anim_mcmeta_write,
  .title = N_ ("Minecraft Java"),
  .description = N_ ("Animated textures for a resource pack"),
  .category = ANIM_CATEGORY_DATA,
  .holds = ANIM_HOLDS_LOOPS,
};
