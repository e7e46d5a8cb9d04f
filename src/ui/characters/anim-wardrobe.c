#include "ui/characters/anim-wardrobe.h"

#include <glib/gi18n.h>

#include "model/characters/anim-skin-choices.h"
#include "ui/widgets/anim-style.h"

#define TALLEST 300

struct _AnimWardrobe
{
  AnimPanel parent_instance;

  GtkBox *list;
  GArray *choices;    /* of AnimSkinChoice, as the buttons were made for them */
  GPtrArray *buttons; /* which the list owns */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (AnimWardrobe, anim_wardrobe, ANIM_TYPE_PANEL)

static void
toggled (AnimWardrobe *self, GtkCheckButton *button)
{
  guint index;

  if (!self->showing && g_ptr_array_find (self->buttons, button, &index))
    {
      AnimSkinChoice choice = g_array_index (self->choices, AnimSkinChoice, index);

      if (choice.is_layer || gtk_check_button_get_active (button))
        anim_skin_choice_pick (&choice, anim_panel_get_session (self));
    }
}

static void
add_heading (AnimWardrobe *self, const char *title)
{
  gtk_box_append (self->list,
                  g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "css-classes",
                                (const char *[]){ "heading", NULL }, NULL));
}

static void
make_buttons (AnimWardrobe *self)
{
  g_ptr_array_set_size (self->buttons, 0);
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->list))) != NULL;)
    gtk_box_remove (self->list, child);

  for (guint i = 0; i < self->choices->len; i++)
    {
      const AnimSkinChoice *choice = &g_array_index (self->choices, AnimSkinChoice, i);
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", choice->name, "xalign", 0.0, "ellipsize",
                        PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL);
      GtkWidget *button =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "group",
                        i > 0 && !choice->is_layer ? self->buttons->pdata[0] : NULL, NULL);

      if (i == 0 || choice->is_layer != choice[-1].is_layer)
        add_heading (self, choice->is_layer ? _ ("Layers") : _ ("Skin"));
      anim_style_name_quietly (button, choice->name);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (toggled), self);
      g_ptr_array_add (self->buttons, button);
      gtk_box_append (self->list, button);
    }
}

static gboolean
have_same_skins (const GArray *a, const GArray *b)
{
  gboolean same = a != NULL && a->len == b->len;

  for (guint i = 0; same && i < a->len; i++)
    {
      const AnimSkinChoice *first = &g_array_index (a, AnimSkinChoice, i);
      const AnimSkinChoice *second = &g_array_index (b, AnimSkinChoice, i);

      same = first->is_layer == second->is_layer && g_str_equal (first->name, second->name);
    }
  return same;
}

static void
update (AnimPanel *panel, AnimSession *session)
{
  AnimWardrobe *self = ANIM_WARDROBE (panel);
  g_autoptr (GArray) before = self->choices;

  self->choices = anim_skin_choices_list (session);
  self->showing = TRUE;
  if (!have_same_skins (before, self->choices))
    make_buttons (self);
  for (guint i = 0; i < self->choices->len; i++)
    gtk_check_button_set_active (self->buttons->pdata[i],
                                 g_array_index (self->choices, AnimSkinChoice, i).chosen);
  self->showing = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self), self->choices->len > 0);
}

static void
anim_wardrobe_finalize (GObject *object)
{
  g_array_unref (ANIM_WARDROBE (object)->choices);
  g_ptr_array_unref (ANIM_WARDROBE (object)->buttons);

  G_OBJECT_CLASS (anim_wardrobe_parent_class)->finalize (object);
}

static void
anim_wardrobe_class_init (AnimWardrobeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_wardrobe_finalize;
  ANIM_PANEL_CLASS (klass)->update = update;
}

static void
anim_wardrobe_init (AnimWardrobe *self)
{
  GtkWidget *scroller, *button;

  self->buttons = g_ptr_array_new ();
  self->list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "wardrobe");
  scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "child", self->list, "scroll-to-focus", TRUE, NULL),
      "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
      "propagate-natural-width", TRUE, "max-content-height", TALLEST, "focusable", FALSE, NULL);
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "anim-skin-symbolic", "has-frame",
                         FALSE, "direction", GTK_ARROW_RIGHT, "popover",
                         g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);
  anim_style_name (button, _ ("Wear Skins"));
  adw_bin_set_child (ADW_BIN (self), button);
}
