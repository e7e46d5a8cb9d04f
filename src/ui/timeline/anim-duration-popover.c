#include "ui/timeline/anim-duration-popover.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "model/anim-commands.h"
#include "ui/widgets/anim-drawing.h"

struct _AnimDurationPopover
{
  GtkPopover parent_instance;

  AnimSession *session; /* outlives the window that the popover is in */
  GtkEditable *entry;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE (AnimDurationPopover, anim_duration_popover, GTK_TYPE_POPOVER)

static void
apply (AnimDurationPopover *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  AnimDuration duration = { .unit = ANIM_UNIT_MILLISECONDS };
  g_autoptr (GError) error = NULL;

  /* A bare number is milliseconds, as it is in Aseprite. */
  if (!anim_parse_double (text, &duration.amount, NULL))
    anim_duration_parse (text, &duration, &error);

  if (error != NULL || (duration.unit != ANIM_UNIT_DEFAULT && duration.amount <= 0))
    {
      gtk_label_set_text (self->hint,
                          error != NULL ? error->message : _ ("A duration must be more than 0"));
      gtk_widget_set_css_classes (GTK_WIDGET (self->hint),
                                  (const char *[]){ "caption", "error", NULL });
      return;
    }

  anim_commands_time_cels (self->session, duration);
  gtk_popover_popdown (GTK_POPOVER (self));
}

void
anim_duration_popover_show (AnimSession *session, GtkWidget *drawing, const GdkRectangle *area)
{
  AnimDurationPopover *self = g_object_new (ANIM_TYPE_DURATION_POPOVER, NULL);
  const AnimAnimation *animation = anim_session_get_original (session);
  AnimDefinition definition =
      anim_animation_define (animation, anim_session_get_snapshot (session));
  g_autoptr (GString) text = g_string_new (NULL);
  int first, last;

  anim_session_get_cel_range (session, &first, &last);
  anim_duration_append (
      text, anim_animation_get_duration (animation, anim_definition_entry (&definition, first)));

  self->session = session;
  gtk_editable_set_text (self->entry, text->str);
  anim_drawing_show_popover (ANIM_DRAWING (drawing), GTK_POPOVER (self), area);
}

static void
anim_duration_popover_class_init (AnimDurationPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/timeline/anim-duration-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimDurationPopover, entry);
  gtk_widget_class_bind_template_child (widget_class, AnimDurationPopover, hint);
  gtk_widget_class_bind_template_callback (widget_class, apply);
}

static void
anim_duration_popover_init (AnimDurationPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
