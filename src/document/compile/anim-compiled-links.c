#include "document/compile/anim-compiled-links.h"

#include "document/control/anim-control.h"

/* Returns the items, which @tables then owns. */
static gconstpointer
keep_list (GArray *list, int *count, GPtrArray *tables)
{
  *count = (int) list->len;
  g_ptr_array_add (tables, g_array_free (list, FALSE));
  return tables->pdata[tables->len - 1];
}

static void
add_cancels (GArray *cancels, const AnimMember *member, const AnimDefinition *definition)
{
  const GArray *windows = member->value;

  for (guint i = 0; member->id != 0 && i < windows->len; i++)
    {
      const AnimCancelWindow *window = &g_array_index (windows, AnimCancelWindow, i);
      int one = anim_definition_entry (definition, window->first);
      int other = anim_definition_entry (definition, MIN (window->last, definition->n_cels - 1));
      AnimCancel cancel = { (int) member->id,
                            (int) (window->instead.name != NULL ? window->instead.id : member->id),
                            MIN (one, other), MAX (one, other) };

      if (cancel.starts != 0 && window->first < definition->n_cels)
        g_array_append_val (cancels, cancel);
    }
}

void
anim_compile_links (AnimCompiled *compiled, const AnimSnapshot *snapshot, GPtrArray *tables)
{
  const AnimAnimation *animation = compiled->animation;
  const GPtrArray *windows =
      anim_animation_find_owner (animation, ANIM_ANIMATION_FIELD (CANCEL), snapshot)->cancels;
  const GPtrArray *attached =
      anim_animation_find_owner (animation, ANIM_ANIMATION_FIELD (ATTACH), snapshot)->attachments;
  AnimDuration buffer =
      anim_animation_find_owner (animation, ANIM_ANIMATION_FIELD (BUFFER), snapshot)->buffer;
  GArray *cancels = g_array_new (FALSE, FALSE, sizeof (AnimCancel));
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (AnimChoice));
  GArray *attachments = g_array_new (FALSE, FALSE, sizeof (AnimAttachment));
  AnimInfo *info = &compiled->info;

  for (guint i = 0; windows != NULL && i < windows->len; i++)
    add_cancels (cancels, windows->pdata[i], &info->definition);
  for (guint i = 0; animation->next_one_of != NULL && i < animation->next_one_of->len; i++)
    {
      const AnimWeighted *weighted = &g_array_index (animation->next_one_of, AnimWeighted, i);

      if (weighted->animation.id != 0 && weighted->weight > 0)
        g_array_append_vals (choices,
                             &(AnimChoice){ (int) weighted->animation.id, weighted->weight }, 1);
    }
  for (guint i = 0; attached != NULL && i < attached->len; i++)
    {
      const AnimMember *member = attached->pdata[i];
      const AnimAttached *value = member->value;

      if (value->animation.id != 0)
        g_array_append_vals (
            attachments,
            &(AnimAttachment){ member->name, (int) value->animation.id, value->behind }, 1);
    }

  info->priority = anim_animation_get_priority (animation, snapshot);
  info->buffer = anim_duration_to_time (buffer, anim_snapshot_get_tick_rate (snapshot), 0);
  info->cancels = keep_list (cancels, &info->n_cancels, tables);
  info->choices = keep_list (choices, &info->n_choices, tables);
  info->attachments = keep_list (attachments, &info->n_attachments, tables);
}

AnimInfo
anim_compiled_number_links (const AnimCompiled *compiled,
                            AnimNumberFunc number,
                            gpointer data,
                            GPtrArray *tables)
{
  AnimInfo info = compiled->info;
  AnimId next = info.n_choices == 0 ? compiled->animation->next.id : 0;
  GArray *cancels = g_array_new (FALSE, FALSE, sizeof (AnimCancel));
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (AnimChoice));
  GArray *attachments = g_array_new (FALSE, FALSE, sizeof (AnimAttachment));

  info.next = next != 0 ? number (next, data) : -1;
  for (int i = 0; i < info.n_choices; i++)
    {
      AnimChoice choice = { number ((AnimId) info.choices[i].animation, data),
                            info.choices[i].weight };

      g_array_append_vals (choices, &choice, choice.animation >= 0);
    }
  for (int i = 0; i < info.n_cancels; i++)
    {
      AnimCancel cancel = info.cancels[i];

      cancel.wanted = number ((AnimId) cancel.wanted, data);
      cancel.starts = number ((AnimId) cancel.starts, data);
      g_array_append_vals (cancels, &cancel, cancel.wanted >= 0 && cancel.starts >= 0);
    }
  for (int i = 0; i < info.n_attachments; i++)
    {
      AnimAttachment attachment = info.attachments[i];

      attachment.animation = number ((AnimId) attachment.animation, data);
      g_array_append_vals (attachments, &attachment, attachment.animation >= 0);
    }

  info.cancels = keep_list (cancels, &info.n_cancels, tables);
  info.choices = keep_list (choices, &info.n_choices, tables);
  info.attachments = keep_list (attachments, &info.n_attachments, tables);
  return info;
}
