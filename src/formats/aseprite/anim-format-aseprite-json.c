/* The sheet and JSON hash that Aseprite exports, which the atlas-json format reads back. */

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/export/anim-atlas.h"
#include "formats/export/anim-json-geometry.h"
#include "formats/aseprite/anim-tag-row-marks.h"

/* What Aseprite gives a new frame. */
#define UNTAGGED_MILLISECONDS 100

/* Phaser finds a tag's frames only if they are named by their numbers. */
static void
add_frame (JsonBuilder *builder, guint number, const AnimSlot *slot, const AnimAtlas *atlas)
{
  const AnimAtlasFrame *frame = anim_atlas_get_frame (atlas, slot->sprite, slot->frame);
  g_autofree char *name = g_strdup_printf ("%u", number);

  anim_json_put_object (builder, name);
  anim_json_put_packing (builder, frame);
  anim_json_put_int (builder, "duration",
                     slot->step != NULL ? slot->step->units : UNTAGGED_MILLISECONDS);
  json_builder_end_object (builder);
}

static void
add_tag (JsonBuilder *builder, const AnimTag *tag)
{
  static const char *const directions[] = {
    [ANIM_DIRECTION_FORWARD] = "forward",
    [ANIM_DIRECTION_REVERSE] = "reverse",
    [ANIM_DIRECTION_PINGPONG] = "pingpong",
  };
  g_autofree char *repeat = g_strdup_printf ("%d", tag->repeat);

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "name", tag->name);
  anim_json_put_int (builder, "from", tag->from);
  anim_json_put_int (builder, "to", tag->to);
  anim_json_put_string (builder, "direction", directions[tag->direction]);
  anim_json_put_string (builder, "color", "#000000ff");
  if (tag->repeat > 0)
    anim_json_put_string (builder, "repeat", repeat);
  json_builder_end_object (builder);
}

static void
add_meta (JsonBuilder *builder,
          const AnimTagRow *row,
          const AnimAtlasPage *page,
          AnimExport *export)
{
  anim_json_put_object (builder, "meta");
  anim_json_put_string (builder, "app", "AnimEditor");
  anim_json_put_string (builder, "version", "1");
  anim_json_put_string (builder, "image", page->name);
  anim_json_put_string (builder, "format", "RGBA8888");
  anim_json_put_size (builder, "size", page->width, page->height);
  anim_json_put_string (builder, "scale", "1");

  anim_json_put_array (builder, "frameTags");
  for (guint i = 0; i < row->tags->len; i++)
    add_tag (builder, &g_array_index (row->tags, AnimTag, i));
  json_builder_end_array (builder);

  anim_tag_row_add_layers (builder, row, export);
  anim_tag_row_add_slices (builder, row, export);
  json_builder_end_object (builder);
}

static gboolean
write_aseprite_json (AnimExport *export, GError **error)
{
  g_autoptr (GPtrArray) lists = anim_export_make_cel_lists (export, 1, error);
  g_autoptr (AnimTagRow) row = lists != NULL ? anim_tag_row_new (export, lists, error) : NULL;
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  AnimAtlasNeeds needs = { .one_page = TRUE, .keep_clear = TRUE };
  const AnimAtlas *atlas;

  if (row == NULL)
    return FALSE;
  needs.own = row->copies->art;
  if ((atlas = anim_export_add_atlas (export, needs, error)) == NULL)
    return FALSE;
  if (atlas->pages->len == 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("There are no sprites to export"));

  json_builder_begin_object (builder);
  anim_json_put_object (builder, "frames");
  for (guint i = 0; i < row->slots->len; i++)
    add_frame (builder, i, &g_array_index (row->slots, AnimSlot, i), atlas);
  json_builder_end_object (builder);
  add_meta (builder, row, anim_atlas_get_page (atlas, 0), export);
  json_builder_end_object (builder);

  anim_export_add_file (export, anim_json_finish (builder), "%s.json", export->name);
  return TRUE;
}

const AnimFormat anim_format_aseprite_json = {
  .id = "aseprite-json",
  .label = N_ ("Sheet with Aseprite’s JSON"),
  .patterns = "*.json",
  .write = write_aseprite_json,
  .title = N_ ("Aseprite JSON"),
  .description = N_ ("A sheet with tags and slices, for any library that reads Aseprite’s"),
  .category = ANIM_CATEGORY_DATA,
  .uses = ANIM_USES_ATLAS,
  .holds = ANIM_HOLDS_LOOPS | ANIM_HOLDS_ENDING | ANIM_HOLDS_EVENTS | ANIM_HOLDS_PIVOT |
           ANIM_HOLDS_BOXES | ANIM_HOLDS_POINTS,
};
