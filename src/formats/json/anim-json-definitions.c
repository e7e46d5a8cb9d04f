#include "formats/json/anim-json-definitions.h"

#include "formats/anim-digest.h"

#define FORMAT_VERSION 1

static void
add_pages (JsonBuilder *builder, const AnimAtlas *atlas)
{
  anim_json_put_array (builder, "pages");
  for (guint i = 0; i < atlas->pages->len; i++)
    {
      const AnimAtlasPage *page = anim_atlas_get_page (atlas, (int) i);
      g_autofree char *hash = anim_digest_format (page->png);

      json_builder_begin_object (builder);
      anim_json_put_string (builder, "image", page->name);
      anim_json_put_int (builder, "width", page->width);
      anim_json_put_int (builder, "height", page->height);
      anim_json_put_string (builder, "sha256", hash);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
add_frame (JsonBuilder *builder, const AnimAtlasFrame *frame)
{
  json_builder_begin_object (builder);
  anim_json_put_int (builder, "page", frame->page);
  anim_json_put_int (builder, "x", frame->area.x);
  anim_json_put_int (builder, "y", frame->area.y);
  anim_json_put_int (builder, "width", frame->area.width);
  anim_json_put_int (builder, "height", frame->area.height);
  anim_json_put_int (builder, "offsetX", frame->x);
  anim_json_put_int (builder, "offsetY", frame->y);
  anim_json_put_int (builder, "canvasWidth", frame->width);
  anim_json_put_int (builder, "canvasHeight", frame->height);
  json_builder_end_object (builder);
}

static void
add_sprites (JsonBuilder *builder, const GPtrArray *sprites, const AnimAtlas *atlas)
{
  anim_json_put_array (builder, "sprites");
  for (guint i = 0; i < sprites->len; i++)
    {
      const AnimSprite *sprite = sprites->pdata[i];

      json_builder_begin_object (builder);
      anim_json_put_string (builder, "name", sprite->record.name);
      anim_json_put_array (builder, "frames");
      for (int frame = 0; frame < anim_art_get_n_frames (sprite->art); frame++)
        add_frame (builder, anim_atlas_get_frame (atlas, sprite, frame));
      json_builder_end_array (builder);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
add_tick_rate (JsonBuilder *builder, AnimRate rate)
{
  anim_json_put_int (builder, "flicksPerTick", anim_rate_to_time (rate, 1));
  anim_json_put_object (builder, "tickRate");
  anim_json_put_double (builder, "numerator", rate.numerator);
  anim_json_put_double (builder, "denominator", rate.denominator);
  json_builder_end_object (builder);
}

static void
add_cels (JsonBuilder *builder, const AnimDefinition *definition)
{
  int half = definition->n_frames / 2;

  /* With no cels it plays as one cel of frame 0, and a player is spared knowing that. */
  anim_json_put_array (builder, "cels");
  for (int cel = 0; cel < MAX (definition->n_cels, 1); cel++)
    {
      int frame = anim_definition_frame (definition, cel);

      json_builder_begin_object (builder);
      anim_json_put_int (builder, "frame", frame);
      anim_json_put_int (builder, "duration", anim_definition_span (definition, cel, cel));
      if (definition->shadow && frame < half)
        anim_json_put_int (builder, "shadowFrame", frame + half);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
add_playback (JsonBuilder *builder, const AnimDefinition *definition)
{
  AnimBounds bounds = anim_definition_bounds (definition);

  anim_json_put_string (builder, "mode", ANIM_ANIMATION_FIELD (MODE)->keywords[definition->mode]);
  anim_json_put_boolean (builder, "pingpong",
                         definition->direction == ANIM_DIRECTION_PINGPONG ||
                             definition->direction == ANIM_DIRECTION_PINGPONG_REVERSE);
  anim_json_put_int (builder, "first", bounds.first);
  anim_json_put_int (builder, "last", bounds.last);

  if (definition->mode == ANIM_MODE_LOOP)
    {
      anim_json_put_int (builder, "loopFirst", bounds.loop_first);
      anim_json_put_int (builder, "loopLast", bounds.loop_last);
      anim_json_put_int (builder, "loopCount",
                         definition->loop_count < 0 ? -1 : MAX (definition->loop_count, 1));
    }
  else if (definition->mode == ANIM_MODE_PARAMETERIZED)
    {
      anim_json_put_int (builder, "parameterStart", definition->start);
      anim_json_put_int (builder, "parameterCount", definition->end);
    }
}

static void
add_animation (JsonBuilder *builder, const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  g_autoptr (AnimCompiled) compiled = anim_compile (snapshot, animation);

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "name", compiled->info.name);
  if (compiled->info.character != NULL)
    anim_json_put_string (builder, "character", compiled->info.character);
  anim_json_put_string (builder, "sprite", compiled->sprite->record.name);
  anim_json_put_boolean (builder, "flipX", compiled->info.flip_x);
  anim_json_put_boolean (builder, "flipY", compiled->info.flip_y);
  add_playback (builder, &compiled->info.definition);
  anim_json_add_control (builder, compiled, snapshot);
  add_cels (builder, &compiled->info.definition);
  anim_json_add_marks (builder, compiled, snapshot);
  anim_json_add_tweens (builder, compiled);
  anim_json_add_facings (builder, compiled, snapshot);
  json_builder_end_object (builder);
}

static void
add_sounds (JsonBuilder *builder, const GArray *sounds)
{
  if (sounds->len == 0)
    return;

  anim_json_put_array (builder, "sounds");
  for (guint i = 0; i < sounds->len; i++)
    {
      const AnimExportedSound *sound = &g_array_index (sounds, AnimExportedSound, i);
      g_autofree char *hash = anim_digest_format (sound->bytes);

      json_builder_begin_object (builder);
      anim_json_put_string (builder, "name", sound->name);
      anim_json_put_string (builder, "file", sound->file);
      anim_json_put_string (builder, "sha256", hash);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

gboolean
anim_json_add_definitions (JsonBuilder *builder,
                           AnimExport *export,
                           const AnimAtlas *atlas,
                           GError **error)
{
  if (atlas == NULL)
    atlas = anim_export_add_atlas (export, (AnimAtlasNeeds){ 0 }, error);
  if (atlas == NULL)
    return FALSE;

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "format", "animeditor");
  anim_json_put_int (builder, "version", FORMAT_VERSION);
  anim_json_put_int (builder, "flicksPerSecond", ANIM_SECOND);
  add_tick_rate (builder, anim_snapshot_get_tick_rate (export->snapshot));
  add_pages (builder, atlas);
  add_sprites (builder, export->sprites, atlas);

  anim_json_put_array (builder, "animations");
  for (guint i = 0; i < export->animations->len; i++)
    {
      if (!anim_export_step (export, 0, 0, error))
        return FALSE;
      add_animation (builder, export->animations->pdata[i], export->snapshot);
    }
  json_builder_end_array (builder);

  anim_json_add_skins (builder, export->skins);
  add_sounds (builder, export->sounds);
  anim_json_add_curves (builder, export->snapshot);
  if (!anim_json_add_volumes (builder, export, error))
    return FALSE;
  json_builder_end_object (builder);
  return TRUE;
}
