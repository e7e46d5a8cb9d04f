#include "formats/json/anim-json-definitions.h"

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

void
anim_json_add_animation (JsonBuilder *builder,
                         const AnimAnimation *animation,
                         const AnimSnapshot *snapshot)
{
  g_autoptr (AnimCompiled) compiled = anim_compile (snapshot, animation);

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "name", compiled->info.name);
  anim_json_put_string (builder, "sprite", compiled->sprite->record.name);
  anim_json_put_boolean (builder, "flipX", compiled->info.flip_x);
  anim_json_put_boolean (builder, "flipY", compiled->info.flip_y);
  add_playback (builder, &compiled->info.definition);
  anim_json_put_string (builder, "next", animation->next.id != 0 ? animation->next.name : NULL);
  add_cels (builder, &compiled->info.definition);
  anim_json_add_marks (builder, compiled, snapshot);
  anim_json_add_tweens (builder, compiled);
  json_builder_end_object (builder);
}
