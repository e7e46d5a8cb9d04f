#include "formats/json/anim-json-definitions.h"

/* What the players work out where the data has no "buffer": six ticks, rounded down. */
static AnimTime
get_default_buffer (AnimRate rate)
{
  return (AnimTime) ((double) ANIM_SECOND * 6 * rate.denominator / rate.numerator);
}

static void
put_animation (JsonBuilder *builder, const char *key, int id, const AnimSnapshot *snapshot)
{
  const AnimRecord *record = anim_snapshot_get (snapshot, &anim_animation_kind, (AnimId) id);

  anim_json_put_string (builder, key, record != NULL ? record->name : NULL);
}

static void
add_cancels (JsonBuilder *builder, const AnimInfo *info, const AnimSnapshot *snapshot)
{
  anim_json_put_array (builder, "cancels");
  for (int i = 0; i < info->n_cancels; i++)
    {
      json_builder_begin_object (builder);
      put_animation (builder, "wanted", info->cancels[i].wanted, snapshot);
      put_animation (builder, "starts", info->cancels[i].starts, snapshot);
      anim_json_put_int (builder, "first", info->cancels[i].first);
      anim_json_put_int (builder, "last", info->cancels[i].last);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
add_choices (JsonBuilder *builder, const AnimInfo *info, const AnimSnapshot *snapshot)
{
  anim_json_put_array (builder, "choices");
  for (int i = 0; i < info->n_choices; i++)
    {
      json_builder_begin_object (builder);
      put_animation (builder, "animation", info->choices[i].animation, snapshot);
      anim_json_put_double (builder, "weight", info->choices[i].weight);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
add_attachments (JsonBuilder *builder, const AnimInfo *info, const AnimSnapshot *snapshot)
{
  anim_json_put_array (builder, "attachments");
  for (int i = 0; i < MIN (info->n_attachments, ANIM_MAX_ATTACHMENTS); i++)
    {
      json_builder_begin_object (builder);
      anim_json_put_string (builder, "point", info->attachments[i].point);
      put_animation (builder, "animation", info->attachments[i].animation, snapshot);
      anim_json_put_boolean (builder, "behind", info->attachments[i].behind);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

void
anim_json_add_control (JsonBuilder *builder,
                       const AnimCompiled *compiled,
                       const AnimSnapshot *snapshot)
{
  const AnimInfo *info = &compiled->info;

  put_animation (builder, "next", info->n_choices == 0 ? (int) compiled->animation->next.id : 0,
                 snapshot);
  if (info->n_choices > 0)
    add_choices (builder, info, snapshot);
  if (info->priority != (info->definition.mode == ANIM_MODE_ONESHOT))
    anim_json_put_int (builder, "priority", info->priority);
  if (info->buffer != get_default_buffer (anim_snapshot_get_tick_rate (snapshot)))
    anim_json_put_int (builder, "buffer", info->buffer);
  if (info->n_cancels > 0)
    add_cancels (builder, info, snapshot);
  if (info->n_attachments > 0)
    add_attachments (builder, info, snapshot);
}
