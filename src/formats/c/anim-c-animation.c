#include "formats/c/anim-c-text.h"

/* C++ takes no number for an enum without a cast, so the constants below have them. */

/* Neither language has empty arrays, so no @rows give NULL. Empties @rows for the next table. */
static void
put_table (AnimCTables *tables,
           GString *infos,
           const char *type,
           const char *stem,
           const char *name,
           GString *rows)
{
  g_autofree char *content = g_strconcat (type, rows->str, NULL);
  char *table = g_hash_table_lookup (tables->written, content);

  if (table == NULL && rows->len > 0)
    {
      table = g_strjoin ("_", stem, name, NULL);
      g_hash_table_insert (tables->written, g_steal_pointer (&content), table);
      g_string_append_printf (tables->out, "static const %s %s[] = {\n%s};\n", type, table,
                              rows->str);
    }
  g_string_append_printf (infos, "%s, ", table != NULL ? table : "NULL");
  g_string_truncate (rows, 0);
}

static void
append_definition (AnimCTables *tables, GString *infos, const AnimCAnimation *animation)
{
  const AnimDefinition *definition = &animation->info.definition;
  g_autoptr (GString) rows = g_string_new (NULL);

  g_string_append_printf (infos, "{ %d, ", definition->n_cels);
  for (int i = 0; definition->frames != NULL && i < definition->n_cels; i++)
    g_string_append_printf (rows, "  %d,\n", MAX (definition->frames[i], 0));
  put_table (tables, infos, "int32_t", animation->stem, "frames", rows);
  for (int i = 0; definition->offsets != NULL && i <= definition->n_cels; i++)
    g_string_append_printf (rows, "  %" G_GINT64_FORMAT ",\n", definition->offsets[i]);
  put_table (tables, infos, "AnimTime", animation->stem, "offsets", rows);

  g_string_append_printf (
      infos,
      "%" G_GINT64_FORMAT ", %d, %s,\n"
      "      (AnimMode) %d, (AnimDirection) %d, %d, %d, %d, %d, %d, NULL, NULL },",
      definition->cel_duration, definition->n_frames, anim_c_boolean (definition->shadow),
      definition->mode, definition->direction, definition->start, definition->end,
      definition->loop_start, definition->loop_end, definition->loop_count);
}

static void
append_places (GString *rows, const AnimInfo *info, const AnimPlace *places)
{
  for (const AnimPlace *place = places; place < places + MAX (info->definition.n_cels, 1); place++)
    {
      g_string_append_printf (rows, "  { %s, ", anim_c_boolean (place->on));
      anim_c_append_doubles (
          rows, 5, (double[]){ place->x, place->y, place->width, place->height, place->angle });
      g_string_append (rows, " },\n");
    }
}

static void
append_tracks (AnimCTables *tables, GString *infos, const AnimCAnimation *animation, gboolean boxes)
{
  const AnimInfo *info = &animation->info;
  const AnimPlaces *tracks = boxes ? info->boxes : info->points;
  int count = boxes ? info->n_boxes : info->n_points;
  g_autoptr (GString) list = g_string_new (NULL);
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    {
      g_autofree char *name = g_strdup_printf ("track%d", boxes ? i : info->n_boxes + i);

      anim_c_append_string (g_string_append (list, "  { "), tracks[i].name);
      append_places (rows, info, tracks[i].cels);
      put_table (tables, g_string_append (list, ", "), "AnimPlace", animation->stem, name, rows);
      g_string_append (list, "},\n");
    }
  put_table (tables, infos, "AnimPlaces", animation->stem, boxes ? "boxes" : "points", list);
  g_string_append_printf (infos, "%d, ", count);
}

static void
append_event (GString *out, const AnimCue *event)
{
  g_string_append_printf (out, "  { %d, ", event->cel);
  anim_c_append_string (out, event->name);
  anim_c_append_string (g_string_append (out, ", "), event->text);
  g_string_append (out, " },\n");
}

static void
append_easing (GString *out, const AnimEasing *easing)
{
  g_string_append_printf (out, "{ (AnimEasingKind) %d, (AnimEaseWay) %d, { ", easing->kind,
                          easing->way);
  anim_c_append_doubles (
      out, 4,
      (double[]){ easing->bezier.x1, easing->bezier.y1, easing->bezier.x2, easing->bezier.y2 });
  g_string_append_printf (out, " }, { %d, (AnimJump) %d }, { ", easing->steps.count,
                          easing->steps.jump);
  anim_c_append_doubles (out, 5,
                         (double[]){ easing->spring.mass, easing->spring.stiffness,
                                     easing->spring.damping, easing->spring.ratio,
                                     easing->spring.settle });
  g_string_append (out, " }, { NULL, NULL } }");
}

static void
append_tween (GString *out, const AnimTween *tween)
{
  g_string_append_printf (
      out, "  { (AnimTweenKind) %d, %d, %d, %d, %d, (AnimChannel) %d, %s, %s, { ", tween->kind,
      tween->n_inside, tween->delay, tween->repeat, tween->ticks, tween->channel,
      anim_c_boolean (tween->vector), anim_c_boolean (tween->yoyo));
  anim_c_append_doubles (out, 2, tween->from);
  anim_c_append_doubles (g_string_append (out, " }, { "), 2, tween->to);
  append_easing (g_string_append (out, " },\n    "), &tween->easing);
  anim_c_append_doubles (g_string_append (out, ",\n    "), 3,
                         (double[]){ tween->start, tween->period, tween->length });
  g_string_append_printf (out, ", %#x },\n", tween->color);
}

static void
append_name (GString *out, const char *name)
{
  if (name != NULL)
    anim_c_append_string (out, name);
  else
    g_string_append (out, "NULL");
}

static void
append_control (AnimCTables *tables, GString *infos, const AnimCAnimation *animation)
{
  const AnimInfo *info = &animation->info;
  g_autoptr (GString) rows = g_string_new (NULL);

  g_string_append_printf (infos, "%d, %" G_GINT64_FORMAT ", ", info->priority, info->buffer);
  for (int i = 0; i < info->n_cancels; i++)
    g_string_append_printf (rows, "  { %d, %d, %d, %d },\n", info->cancels[i].wanted,
                            info->cancels[i].starts, info->cancels[i].first, info->cancels[i].last);
  put_table (tables, infos, "AnimCancel", animation->stem, "cancels", rows);
  g_string_append_printf (infos, "%d, ", info->n_cancels);

  for (int i = 0; i < info->n_choices; i++)
    {
      g_string_append_printf (rows, "  { %d, ", info->choices[i].animation);
      anim_c_append_doubles (rows, 1, &info->choices[i].weight);
      g_string_append (rows, " },\n");
    }
  put_table (tables, infos, "AnimChoice", animation->stem, "choices", rows);
  g_string_append_printf (infos, "%d, ", info->n_choices);

  for (int i = 0; i < info->n_attachments; i++)
    {
      anim_c_append_string (g_string_append (rows, "  { "), info->attachments[i].point);
      g_string_append_printf (rows, ", %d, %s },\n", info->attachments[i].animation,
                              anim_c_boolean (info->attachments[i].behind));
    }
  put_table (tables, infos, "AnimAttachment", animation->stem, "attachments", rows);
  g_string_append_printf (infos, "%d },\n", info->n_attachments);
}

void
anim_c_append_animation (AnimCTables *tables, GString *infos, const AnimCAnimation *animation)
{
  const AnimInfo *info = &animation->info;
  g_autoptr (GString) rows = g_string_new (NULL);

  anim_c_append_string (g_string_append (infos, "  { "), info->name);
  append_definition (tables, g_string_append (infos, ",\n    "), animation);
  g_string_append_printf (infos, "\n    %d, %s, %s, %s, %s, ", info->next, animation->regions,
                          anim_c_boolean (info->flip_x), anim_c_boolean (info->flip_y),
                          anim_c_boolean (info->snap));

  append_places (rows, info, info->pivots);
  put_table (tables, infos, "AnimPlace", animation->stem, "pivots", rows);
  append_tracks (tables, infos, animation, TRUE);
  append_tracks (tables, infos, animation, FALSE);

  for (int i = 0; i < info->n_events; i++)
    append_event (rows, &info->events[i]);
  put_table (tables, infos, "AnimCue", animation->stem, "events", rows);
  g_string_append_printf (infos, "%d, ", info->n_events);

  for (int i = 0; info->tweens != NULL && i <= info->tweens->n_inside; i++)
    append_tween (rows, &info->tweens[i]);
  put_table (tables, infos, "AnimTween", animation->stem, "tweens", rows);

  append_name (infos, info->character);
  g_string_append_printf (infos, ", %d, { ", info->sprite);
  append_name (infos, info->facing.name);
  anim_c_append_doubles (g_string_append (infos, ", "), 3,
                         (double[]){ info->facing.degrees, info->facing.x, info->facing.y });
  g_string_append_printf (infos, " }, %s, %d,\n    ",
                          info->n_facings > 0 ? animation->facings : "NULL", info->n_facings);
  append_control (tables, infos, animation);
}
