#include "formats/json/anim-json-definitions.h"

#include "document/characters/anim-skin.h"

static void
add_heading (JsonBuilder *builder, const AnimHeading *heading)
{
  anim_json_put_object (builder, "facing");
  anim_json_put_string (builder, "name", heading->name);
  anim_json_put_double (builder, "degrees", heading->degrees);
  anim_json_put_double (builder, "x", heading->x);
  anim_json_put_double (builder, "y", heading->y);
  json_builder_end_object (builder);
}

static void
add_frames (JsonBuilder *builder, const AnimDefinition *definition)
{
  int count = MAX (definition->n_cels, 1), half = definition->n_frames / 2;

  anim_json_put_array (builder, "frames");
  for (int cel = 0; cel < count; cel++)
    json_builder_add_int_value (builder, anim_definition_frame (definition, cel));
  json_builder_end_array (builder);
  if (!definition->shadow)
    return;

  anim_json_put_array (builder, "shadowFrames");
  for (int cel = 0; cel < count; cel++)
    if (anim_definition_frame (definition, cel) < half)
      json_builder_add_int_value (builder, anim_definition_frame (definition, cel) + half);
    else
      json_builder_add_null_value (builder);
  json_builder_end_array (builder);
}

/* Its marks and tweens in full, as an animation has them. */
static JsonNode *
describe (const AnimCompiled *compiled, const AnimSnapshot *snapshot)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  anim_json_add_marks (builder, compiled, snapshot);
  anim_json_add_tweens (builder, compiled);
  return json_builder_get_root (json_builder_end_object (builder));
}

/* A list of @view, or with an @index of 0 or more an item of it. NULL if it has none there. */
static JsonNode *
get_part (JsonNode *view, const char *key, int index)
{
  JsonNode *list = json_object_get_member (json_node_get_object (view), key);

  if (index < 0)
    return list;
  return (guint) index < json_array_get_length (json_node_get_array (list))
             ? json_array_get_element (json_node_get_array (list), (guint) index)
             : NULL;
}

/* Adds a part of the last of @views, or the number of the first view that has the same. */
static void
add_shared (JsonBuilder *builder, const GPtrArray *views, const char *key, int index)
{
  JsonNode *part = get_part (views->pdata[views->len - 1], key, index);

  for (guint i = 0; i + 1 < views->len; i++)
    {
      JsonNode *earlier = get_part (views->pdata[i], key, index);

      if (earlier != NULL && json_node_equal (earlier, part))
        {
          json_builder_add_int_value (builder, i);
          return;
        }
    }
  json_builder_add_value (builder, json_node_copy (part));
}

static void
add_shared_tracks (JsonBuilder *builder, const GPtrArray *views, const char *key, int count)
{
  anim_json_put_array (builder, key);
  for (int i = 0; i < count; i++)
    add_shared (builder, views, key, i);
  json_builder_end_array (builder);
}

static void
add_facing (JsonBuilder *builder, const AnimCompiled *compiled, const GPtrArray *views)
{
  json_builder_begin_object (builder);
  add_heading (builder, &compiled->info.facing);
  anim_json_put_string (builder, "sprite", compiled->sprite->record.name);
  anim_json_put_boolean (builder, "flipX", compiled->info.flip_x);
  add_frames (builder, &compiled->info.definition);
  add_shared (json_builder_set_member_name (builder, "pivots"), views, "pivots", -1);
  add_shared_tracks (builder, views, "boxes", compiled->info.n_boxes);
  add_shared_tracks (builder, views, "points", compiled->info.n_points);
  add_shared (json_builder_set_member_name (builder, "tweens"), views, "tweens", -1);
  json_builder_end_object (builder);
}

void
anim_json_add_facings (JsonBuilder *builder, const AnimCompiled *own, const AnimSnapshot *snapshot)
{
  g_autoptr (GArray) views = anim_animation_list_views (own->animation, snapshot);
  g_autoptr (GPtrArray) described =
      g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);

  if (own->info.facing.name != NULL)
    add_heading (builder, &own->info.facing);
  if (views->len == 1)
    return;

  g_ptr_array_add (described, describe (own, snapshot));
  anim_json_put_array (builder, "facings");
  for (guint i = 1; i < views->len; i++)
    {
      g_autoptr (AnimCompiled) compiled = anim_compile_view (
          snapshot, own->animation, &g_array_index (views, AnimView, i), own->entrance);

      g_ptr_array_add (described, describe (compiled, snapshot));
      add_facing (builder, compiled, described);
    }
  json_builder_end_array (builder);
}

static void
add_skin (JsonBuilder *builder, const AnimSkin *skin)
{
  json_builder_begin_object (builder);
  anim_json_put_string (builder, "name", skin->record.name);
  anim_json_put_int (builder, "layer", skin->layer);
  anim_json_put_array (builder, "swaps");
  for (guint i = 0; skin->sprites != NULL && i < skin->sprites->len; i++)
    {
      const AnimMember *member = skin->sprites->pdata[i];

      json_builder_begin_object (builder);
      anim_json_put_string (builder, "sprite", member->name);
      anim_json_put_string (builder, "with", ((const AnimReference *) member->value)->name);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
}

void
anim_json_add_skins (JsonBuilder *builder, const GPtrArray *skins)
{
  if (skins->len == 0)
    return;

  anim_json_put_array (builder, "skins");
  for (guint i = 0; i < skins->len; i++)
    add_skin (builder, skins->pdata[i]);
  json_builder_end_array (builder);
}
