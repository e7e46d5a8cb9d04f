#include "ui/play/anim-key-list.h"

#include <glib/gi18n.h>

#include "model/play/anim-play-mode.h"

/* Past so many rows, a move with no key is listed only while it is selected. */
#define MOST_ROWS 40

typedef struct
{
  AnimKeyList *list;
  AnimId animation;
  GtkMenuButton *button;
  GtkLabel *name, *hint, *key;
} Row;

struct _AnimKeyList
{
  AnimStageLayer parent_instance;

  GtkBox *column;
  GPtrArray *rows; /* of Row, which their buttons own */
};

G_DEFINE_FINAL_TYPE (AnimKeyList, anim_key_list, ANIM_TYPE_STAGE_LAYER)

static void
assign (Row *row, const char *key)
{
  gtk_menu_button_popdown (row->button);
  anim_play_mode_assign (anim_session_get_play_mode (anim_panel_get_session (row->list)),
                         row->animation, key);
}

static gboolean
key_pressed (Row *row, guint keyval, guint code, GdkModifierType state)
{
  g_autofree char *key = anim_key_from_character (gdk_keyval_to_unicode (keyval));

  if (key == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return FALSE;

  assign (row, key);
  return TRUE;
}

static void
choice_clicked (Row *row, GtkWidget *button)
{
  assign (row, gtk_widget_get_name (button));
}

static void
make_popover (GtkMenuButton *button, gpointer row)
{
  static const char *const choices[][2] = {
    { ANIM_KEY_IDLE, N_ ("Play When Idle") },
    { ANIM_KEY_MOVE, N_ ("Play With the Arrows") },
    { ANIM_KEY_OFF, N_ ("No Key") },
  };
  GtkWidget *column, *popover;
  GtkEventController *keys;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append (GTK_BOX (column),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("Press a letter, a digit or Space"),
                                "css-classes", (const char *[]){ "heading", NULL }, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      GtkWidget *choice = g_object_new (GTK_TYPE_BUTTON, "label", _ (choices[i][1]), "name",
                                        choices[i][0], "has-frame", FALSE, NULL);

      gtk_widget_set_halign (gtk_button_get_child (GTK_BUTTON (choice)), GTK_ALIGN_START);
      g_signal_connect_swapped (choice, "clicked", G_CALLBACK (choice_clicked), row);
      gtk_box_append (GTK_BOX (column), choice);
    }

  keys = gtk_event_controller_key_new ();
  popover = g_object_new (GTK_TYPE_POPOVER, "child", column, NULL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), row);
  gtk_widget_add_controller (popover, keys);
  gtk_menu_button_set_popover (button, popover);
}

static GtkLabel *
add_label (GtkWidget *line, const char *style, const char *other_style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, "css-classes",
                                   (const char *[]){ style, other_style, NULL }, NULL);

  gtk_box_append (GTK_BOX (line), label);
  return GTK_LABEL (label);
}

static void
add_row (AnimKeyList *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  Row *row = g_new0 (Row, 1);

  row->list = self;
  row->name = add_label (line, NULL, NULL);
  row->hint = add_label (line, "caption", "dim-label");
  row->key = add_label (line, "key", NULL);
  row->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", line, "has-frame", FALSE, "direction",
                              GTK_ARROW_LEFT, NULL);
  gtk_widget_set_halign (gtk_widget_get_parent (line), GTK_ALIGN_FILL);
  g_object_set (row->name, "hexpand", TRUE, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                "max-width-chars", 1, NULL);
  /* Translators: beside a key that is held down to charge a move. */
  gtk_label_set_text (row->hint, C_ ("key", "hold"));
  gtk_menu_button_set_create_popup_func (row->button, make_popover, row, g_free);
  gtk_box_append (self->column, GTK_WIDGET (row->button));
  g_ptr_array_add (self->rows, row);
}

static void
set_style (gpointer widget, const char *style, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, style);
}

static void
show_move (Row *row, AnimPlayMode *mode, const AnimMove *move)
{
  g_autofree char *key = anim_key_describe (move->key);
  /* Translators: an animation, and its key. */
  g_autofree char *name = g_strdup_printf (_ ("Key for “%s”: %s"), move->name, key);
  gboolean keyless =
      g_str_equal (move->key, ANIM_KEY_OFF) || g_str_equal (move->key, ANIM_KEY_IDLE);

  row->animation = ((const AnimRecord *) move->animations->pdata[0])->id;
  gtk_label_set_text (row->name, move->name);
  gtk_label_set_text (row->key, key);
  gtk_widget_set_visible (GTK_WIDGET (row->hint),
                          !keyless && !g_str_equal (move->key, ANIM_KEY_MOVE) &&
                              anim_move_charges (move, anim_play_mode_get_keymap (mode)->snapshot));
  set_style (row->key, "keyless", keyless);
  set_style (row->key, "down", anim_play_mode_is_down (mode, move));
  anim_style_name (row->button, name);
}

/* The idle and the arrows come first, then the other keys, and then the moves that have none. */
static int
rank (const AnimMove *move)
{
  if (g_str_equal (move->key, ANIM_KEY_IDLE) || g_str_equal (move->key, ANIM_KEY_MOVE))
    return g_str_equal (move->key, ANIM_KEY_MOVE);
  return g_str_equal (move->key, ANIM_KEY_OFF) ? 3 : 2;
}

/* Rows are used again, so that none goes while its popover is closing. */
static void
fill (AnimKeyList *self)
{
  AnimSession *session = anim_panel_get_session (self);
  AnimPlayMode *mode = anim_session_get_play_mode (session);
  const AnimKeymap *keymap = anim_play_mode_get_keymap (mode);
  guint count = 0;

  for (int place = 0; keymap != NULL && place <= 3; place++)
    for (guint i = 0; i < keymap->moves->len; i++)
      {
        const AnimMove *move = keymap->moves->pdata[i];

        if (rank (move) != place ||
            (count >= MOST_ROWS && place == 3 &&
             !g_ptr_array_find (move->animations, anim_session_get_animation (session), NULL)))
          continue;
        if (count == self->rows->len)
          add_row (self);
        show_move (self->rows->pdata[count++], mode, move);
      }
  for (guint i = 0; i < self->rows->len; i++)
    gtk_widget_set_visible (GTK_WIDGET (((Row *) self->rows->pdata[i])->button), i < count);
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimKeyList *self = ANIM_KEY_LIST (panel);
  GtkWidget *scroller;

  self->column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->column, "hscrollbar-policy",
                           GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
  anim_style_name_quietly (scroller, _ ("Keys"));
  gtk_widget_add_css_class (GTK_WIDGET (self->column), "key-list");
  adw_bin_set_child (ADW_BIN (self), scroller);
  anim_panel_connect (self, anim_session_get_play_mode (session), "changed", G_CALLBACK (fill));
}

static void
anim_key_list_finalize (GObject *object)
{
  g_ptr_array_unref (ANIM_KEY_LIST (object)->rows);

  G_OBJECT_CLASS (anim_key_list_parent_class)->finalize (object);
}

static void
anim_key_list_class_init (AnimKeyListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_key_list_finalize;
  ANIM_PANEL_CLASS (klass)->setup = setup;
}

static void
anim_key_list_init (AnimKeyList *self)
{
  self->rows = g_ptr_array_new ();
}
