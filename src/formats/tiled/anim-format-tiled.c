/* A Tiled tileset for each sprite. Its first tiles are the animations, in the project's order, so
 * that their ids, which maps keep, outlast changes to their cels. The cels' own tiles follow. */

#include <glib/gi18n.h>
#include <math.h>

#include "document/marks/anim-marks-read.h"
#include "formats/export/anim-cel-list.h"
#include "formats/export/anim-tiles.h"

typedef struct
{
  const GPtrArray *lists;
  GPtrArray *cels;    /* one a tile */
  GPtrArray *objects; /* one a tile: its collision shapes, as XML */
  GArray *ids;        /* of guint: the tile of every step of every cel list in turn */
  AnimTileLayout layout;
} Tileset;

/* Appends ` NAME="TEXT"`. XML has no way to write most control characters. */
static void
add_text (GString *xml, const char *name, const char *text)
{
  g_string_append_printf (xml, " %s=\"", name);
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (c < 0x80 && strchr ("&<>\"\t\n\r", (int) c) != NULL)
        g_string_append_printf (xml, "&#%u;", c);
      else
        g_string_append_unichar (xml, c < ' ' || c == 0xfffe || c == 0xffff ? 0xfffd : c);
    }
  g_string_append_c (xml, '"');
}

static void
add_number (GString *xml, const char *name, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  add_text (xml, name, g_ascii_formatd (text, sizeof text, "%.10g", number));
}

static char *
describe_objects (const AnimTimedCel *timed, AnimSize tile)
{
  GString *xml = g_string_new (NULL);
  AnimRect place = anim_tiles_place (tile, timed);
  AnimTrackInfo track;
  int id = 0;

  for (int i = 0; anim_marks_get_nth (timed->compiled->original, i, &track); i++)
    {
      AnimMark mark = anim_compiled_show_track (timed->compiled, &track, timed->cel);

      if (!mark.on || track.kind == ANIM_MARK_PIVOT)
        continue;
      g_string_append_printf (xml, "   <object id=\"%d\"", ++id);
      add_text (xml, "name", track.name);
      add_number (xml, "x", place.x + mark.x);
      add_number (xml, "y", place.y + mark.y);
      if (track.kind == ANIM_MARK_BOX)
        {
          add_number (xml, "width", mark.width);
          add_number (xml, "height", mark.height);
        }
      g_string_append (xml,
                       track.kind == ANIM_MARK_BOX ? "/>\n" : ">\n    <point/>\n   </object>\n");
    }
  return g_string_free (xml, FALSE);
}

static void
add_tile (Tileset *tileset, const AnimTimedCel *timed, const char *objects)
{
  g_ptr_array_add (tileset->cels, (gpointer) timed);
  g_ptr_array_add (tileset->objects, g_strdup (objects));
}

/* Cels with the same picture and the same shapes share a tile. */
static guint
find_tile (Tileset *tileset, GHashTable *known, const AnimTimedCel *timed)
{
  g_autofree char *objects = describe_objects (timed, tileset->layout.tile);
  g_autofree char *key = g_strdup_printf ("%d %d %d %s", timed->frame, timed->shadow_frame,
                                          timed->compiled->flip, objects);
  guint id = GPOINTER_TO_UINT (g_hash_table_lookup (known, key));

  if (id == 0)
    {
      id = tileset->cels->len;
      add_tile (tileset, timed, objects);
      g_hash_table_insert (known, g_steal_pointer (&key), GUINT_TO_POINTER (id));
    }
  return id;
}

static const GArray *
get_steps (const Tileset *tileset, guint list)
{
  return ((const AnimCelList *) tileset->lists->pdata[list])->loop;
}

static void
choose_tiles (Tileset *tileset)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  AnimSize tile = tileset->layout.tile;
  double count;

  for (guint i = 0; i < tileset->lists->len; i++)
    {
      const AnimTimedCel *first = anim_steps_get (get_steps (tileset, i), 0)->timed;
      g_autofree char *objects = describe_objects (first, tile);

      add_tile (tileset, first, objects);
    }
  for (guint i = 0; i < tileset->lists->len; i++)
    for (guint step = 0; step < get_steps (tileset, i)->len; step++)
      {
        guint id = find_tile (tileset, known, anim_steps_get (get_steps (tileset, i), step)->timed);

        g_array_append_val (tileset->ids, id);
      }

  count = tileset->cels->len;
  tileset->layout.columns = (int) MIN (ceil (sqrt (count * tile.height / tile.width)), count);
}

/* Returns the ids that come after its own. */
static const guint *
add_animation (GString *xml, const GArray *steps, const guint *ids)
{
  g_string_append (xml, "  <animation>\n");
  for (guint i = 0; i < steps->len; i++)
    g_string_append_printf (xml, "   <frame tileid=\"%u\" duration=\"%d\"/>\n", ids[i],
                            (int) MIN (anim_steps_get (steps, i)->units, G_MAXINT));
  g_string_append (xml, "  </animation>\n");
  return ids + steps->len;
}

static void
add_tiles (GString *xml, const Tileset *tileset)
{
  const guint *ids = (const guint *) tileset->ids->data;

  for (guint id = 0; id < tileset->cels->len; id++)
    {
      const AnimCelList *list = id < tileset->lists->len ? tileset->lists->pdata[id] : NULL;
      const char *objects = tileset->objects->pdata[id];

      if (list == NULL && *objects == '\0')
        continue;
      g_string_append_printf (xml, " <tile id=\"%u\"", id);
      if (list != NULL)
        add_text (xml, "type", list->animation->record.name);
      g_string_append (xml, ">\n");
      if (*objects != '\0')
        g_string_append_printf (xml, "  <objectgroup draworder=\"index\">\n%s  </objectgroup>\n",
                                objects);
      if (list != NULL)
        ids = add_animation (xml, list->loop, ids);
      g_string_append (xml, " </tile>\n");
    }
}

static GBytes *
describe_tileset (const Tileset *tileset, const char *name, const char *image)
{
  const AnimTileLayout *layout = &tileset->layout;
  AnimSize size = anim_tiles_get_size (layout, tileset->cels->len);
  int rows = ((int) tileset->cels->len - 1) / layout->columns + 1;
  GString *xml =
      g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\"");

  add_text (xml, "name", name);
  add_number (xml, "tilewidth", layout->tile.width);
  add_number (xml, "tileheight", layout->tile.height);
  add_number (xml, "spacing", layout->padding + 2 * layout->extrude);
  add_number (xml, "margin", layout->padding + layout->extrude);
  add_number (xml, "tilecount", rows * layout->columns);
  add_number (xml, "columns", layout->columns);
  g_string_append (xml, ">\n <image");
  add_text (xml, "source", image);
  add_number (xml, "width", size.width);
  add_number (xml, "height", size.height);
  g_string_append (xml, "/>\n");
  add_tiles (xml, tileset);
  return g_string_free_to_bytes (g_string_append (xml, "</tileset>\n"));
}

static gboolean
add_tileset (AnimExport *export, const AnimSprite *sprite, const GPtrArray *lists, GError **error)
{
  g_autoptr (GPtrArray) cels = g_ptr_array_new ();
  g_autoptr (GPtrArray) objects = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *stem = anim_export_pick_stem (export, sprite->record.name);
  g_autofree char *image = g_strconcat (stem, "-tiles.png", NULL);
  AnimTileLayout layout = { { anim_art_get_width (sprite->art), anim_art_get_height (sprite->art) },
                            .padding = export->target->padding,
                            .extrude = export->target->extrude };
  Tileset tileset = { lists, cels, objects, ids, layout };
  GBytes *png;

  choose_tiles (&tileset);
  png = anim_tiles_draw (export, &sprite->record, &tileset.layout, cels, error);
  if (png == NULL)
    return FALSE;

  anim_export_add_file (export, png, "%s", image);
  anim_export_add_file (export, describe_tileset (&tileset, sprite->record.name, image), "%s.tsx",
                        stem);
  return TRUE;
}

/* From a sprite to an array of its cel lists. */
static GHashTable *
group_by_sprite (const GPtrArray *lists)
{
  GHashTable *groups = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < lists->len; i++)
    {
      const AnimCelList *list = lists->pdata[i];
      gpointer sprite = (gpointer) anim_steps_get (list->loop, 0)->timed->compiled->sprite;

      if (!g_hash_table_contains (groups, sprite))
        g_hash_table_insert (groups, sprite, g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (groups, sprite), lists->pdata[i]);
    }
  return groups;
}

static gboolean
write_tiled (AnimExport *export, GError **error)
{
  g_autoptr (GPtrArray) lists = anim_export_make_cel_lists (export, 1, error);
  g_autoptr (GHashTable) groups = NULL;

  if (lists == NULL)
    return FALSE;

  anim_export_note_intros (export, lists);
  groups = group_by_sprite (lists);
  for (guint i = 0; i < export->sprites->len; i++)
    {
      const AnimSprite *sprite = export->sprites->pdata[i];
      const GPtrArray *own = g_hash_table_lookup (groups, sprite);

      if (own == NULL)
        anim_export_note (export, sprite, "lost-sprites",
                          _ ("Sprites with no animation are left out"));
      else if (!add_tileset (export, sprite, own, error))
        return FALSE;
      if (!anim_export_step (export, i + 1, export->sprites->len, error))
        return FALSE;
    }
  return TRUE;
}

const AnimFormat anim_format_tiled = {
  .id = "tiled",
  .label = N_ ("Tiled tileset"),
  .patterns = "*.tsx",
  .write = write_tiled,
  .title = N_ ("Tiled"),
  .description = N_ ("Animated tiles for maps, with collision shapes"),
  .category = ANIM_CATEGORY_DATA,
  .uses = ANIM_USES_PADDING | ANIM_USES_EXTRUDE,
  .holds = ANIM_HOLDS_LOOPS | ANIM_HOLDS_BOXES | ANIM_HOLDS_POINTS,
};
