#include "ui/monkey/monkey.h"

#include <dlfcn.h>
#include <gdk/x11/gdkx.h>

#include "ui/widgets/anim-list-row.h"

/* From libXtst, which xdotool brings. Starting xdotool for each event would take too long. */
static int (*fake_key) (Display *, unsigned code, int down, unsigned long delay);
static int (*fake_button) (Display *, unsigned button, int down, unsigned long delay);
static int (*fake_motion) (Display *, int screen, int x, int y, unsigned long delay);
static int (*translate) (Display *, Window, Window, int, int, int *, int *, Window *);

void
input_init (void)
{
  void *library = dlopen ("libXtst.so.6", RTLD_NOW);

  g_assert_nonnull (library);
  fake_key = dlsym (library, "XTestFakeKeyEvent");
  fake_button = dlsym (library, "XTestFakeButtonEvent");
  fake_motion = dlsym (library, "XTestFakeMotionEvent");
  translate = dlsym (library, "XTranslateCoordinates");
}

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static void
send_key (guint keyval, gboolean down)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int count;

  g_assert_true (gdk_display_map_keyval (gdk_display_get_default (), keyval, &keys, &count));
  fake_key (get_display (), keys[0].keycode, down, 0);
}

void
input_press_key (Editor *editor)
{
  static const guint bare[] = {
    GDK_KEY_space, GDK_KEY_Return, GDK_KEY_Left, GDK_KEY_Right,  GDK_KEY_Up,     GDK_KEY_Down,
    GDK_KEY_Home,  GDK_KEY_End,    GDK_KEY_Tab,  GDK_KEY_Delete, GDK_KEY_Escape, GDK_KEY_Page_Up,
    GDK_KEY_comma, GDK_KEY_r,      GDK_KEY_l,    GDK_KEY_p,      GDK_KEY_b,      GDK_KEY_k,
    GDK_KEY_1,     GDK_KEY_6,      GDK_KEY_F2,   GDK_KEY_F3,     GDK_KEY_minus,  GDK_KEY_Page_Down,
    GDK_KEY_Menu,  GDK_KEY_F6,     GDK_KEY_d,    GDK_KEY_Insert, GDK_KEY_F5,     GDK_KEY_j,
  };
  static const guint with_control[] = { GDK_KEY_z,     GDK_KEY_y, GDK_KEY_d, GDK_KEY_a,
                                        GDK_KEY_0,     GDK_KEY_f, GDK_KEY_s, GDK_KEY_Left,
                                        GDK_KEY_Right, GDK_KEY_c, GDK_KEY_x, GDK_KEY_v };
  guint modifier = one_in (4) ? GDK_KEY_Control_L : one_in (5) ? GDK_KEY_Shift_L : 0;
  guint key = modifier == GDK_KEY_Control_L ? PICK (with_control) : PICK (bare);

  g_test_message ("key %s %s", modifier ? gdk_keyval_name (modifier) : "", gdk_keyval_name (key));
  if (modifier != 0)
    send_key (modifier, TRUE);
  send_key (key, TRUE);
  send_key (key, FALSE);
  if (modifier != 0)
    send_key (modifier, FALSE);
}

static void
collect (GtkWidget *widget, gboolean (*wanted) (GtkWidget *), GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return;

  if (wanted (widget))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, wanted, found);
}

/* A reference to one of those in view, or NULL. */
static GtkWidget *
pick_widget (gpointer root, gboolean (*wanted) (GtkWidget *))
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  collect (root, wanted, found);
  return found->len > 0 ? g_object_ref (found->pdata[g_rand_int_range (dice, 0, (int) found->len)])
                        : NULL;
}

static gboolean
is_popover (GtkWidget *widget)
{
  return GTK_IS_POPOVER (widget);
}

GtkWidget *
input_find_popover (GtkWidget *window)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  collect (window, is_popover, found);
  return found->len > 0 ? found->pdata[found->len - 1] : NULL;
}

static gboolean
is_drawing (GtkWidget *widget)
{
  return ANIM_IS_DRAWING (widget) && gtk_widget_get_width (widget) > 0;
}

static gboolean
is_field (GtkWidget *widget)
{
  return GTK_IS_TEXT (widget);
}

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_DROP_DOWN (widget) || GTK_IS_SCALE (widget) || GTK_IS_LIST_BOX_ROW (widget) ||
         ANIM_IS_LIST_ROW (widget) || GTK_IS_FLOW_BOX_CHILD (widget) ||
         GTK_IS_COLOR_BUTTON (widget) ||
         gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) ==
             GTK_ACCESSIBLE_ROLE_MENU_ITEM;
}

static gboolean
is_clickable (GtkWidget *widget)
{
  return is_control (widget) || is_field (widget) || GTK_IS_LIST_VIEW (widget);
}

void
input_edit_field (GtkWidget *root)
{
  static const char *const values[] = {
    "",
    " ",
    "0",
    "1",
    "2",
    "3",
    "7",
    "12",
    "-1",
    "-40",
    "0.5",
    "12,5",
    "1e9",
    "nan",
    "inf",
    "1/0",
    "30000/1001",
    "2147483647",
    "-2147483648",
    "99999999999999999999",
    "5t",
    "100ms",
    "0t",
    "8x8",
    "0x0",
    "1x1",
    "3,4",
    "1,2,3",
    "0,0,0,7,7,7",
    "0;1;2;",
    ";;;",
    "idle",
    "run",
    "SMOKE",
    "outBounce",
    "spring(0,0,0)",
    "steps(0)",
    "<b>&amp;",
    "[a]=%s;#",
    "e\u0301\U0001F98A\u05D0",
    "\"\\n",
    "#ff00ff",
  };
  g_autoptr (GtkWidget) field = pick_widget (root, is_field);
  g_autofree char *small = g_strdup_printf ("%d", g_rand_int_range (dice, 0, 16));
  const char *value = one_in (3) ? small : PICK (values);

  if (field == NULL)
    return;

  g_test_message ("type “%s” over “%s”", value, gtk_editable_get_text (GTK_EDITABLE (field)));
  gtk_widget_grab_focus (field);
  gtk_editable_set_text (GTK_EDITABLE (field), value);
  if (!one_in (4))
    g_signal_emit_by_name (field, "activate");
}

/* Whether a click at this place in @widget would reach it. */
static gboolean
is_reachable (GtkWidget *widget, double x, double y)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget)), *picked;

  if (!gtk_widget_get_mapped (widget) ||
      !gtk_widget_translate_coordinates (widget, native, x, y, &x, &y))
    return FALSE;

  picked = gtk_widget_pick (native, x, y, GTK_PICK_DEFAULT);
  return picked != NULL && (picked == widget || gtk_widget_is_ancestor (picked, widget));
}

/* The pointer can't press what is scrolled away, or has no place yet. */
static gboolean
bring_into_view (Editor *editor, GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  double x, y;

  if (scroller != NULL && gtk_widget_translate_coordinates (widget, scroller, 0, 0, &x, &y) &&
      (y < 0 || y >= gtk_widget_get_height (scroller)))
    {
      GtkAdjustment *range = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));

      gtk_adjustment_set_value (range, gtk_adjustment_get_value (range) + y);
      editor_catch_up (editor);
    }
  else if (gtk_widget_get_width (widget) == 0)
    editor_catch_up (editor);
  return is_reachable (widget, gtk_widget_get_width (widget) / 2.0, 1);
}

void
input_use_control (Editor *editor, GtkWidget *root)
{
  g_autoptr (GtkWidget) control = pick_widget (root, is_control);
  double share = g_rand_double (dice);

  if (control == NULL || !bring_into_view (editor, control))
    return;

  g_test_message ("use %s in %s: %s", G_OBJECT_TYPE_NAME (control),
                  G_OBJECT_TYPE_NAME (gtk_widget_get_parent (control)),
                  gtk_widget_get_tooltip_text (control) ? gtk_widget_get_tooltip_text (control)
                                                        : "");
  if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else if (GTK_IS_DROP_DOWN (control))
    gtk_drop_down_set_selected (GTK_DROP_DOWN (control),
                                (guint) (share * g_list_model_get_n_items (gtk_drop_down_get_model (
                                                     GTK_DROP_DOWN (control)))));
  else if (GTK_IS_SCALE (control))
    {
      GtkAdjustment *range = gtk_range_get_adjustment (GTK_RANGE (control));
      double lower = gtk_adjustment_get_lower (range);

      gtk_adjustment_set_value (range, lower + share * (gtk_adjustment_get_upper (range) - lower));
    }
  else if (GTK_IS_COLOR_BUTTON (control))
    {
      gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (control),
                                  &(GdkRGBA){ (float) share, 0, 1, 1 });
      g_signal_emit_by_name (control, "color-set");
    }
  else
    gtk_widget_activate (control);
}

static gboolean
move_within (GtkWidget *widget, double margin)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double x = g_rand_double_range (dice, -margin, 1 + margin) * gtk_widget_get_width (widget);
  double y = g_rand_double_range (dice, -margin, 1 + margin) * gtk_widget_get_height (widget);
  double left, top;
  int root_x, root_y;
  Window child;

  /* It may be scrolled partly out of view, with the window's edge or the desktop there instead. */
  if (!gtk_widget_get_mapped (widget) || (margin == 0 && !is_reachable (widget, x, y)) ||
      !gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y))
    return FALSE;

  gtk_native_get_surface_transform (native, &left, &top);
  translate (get_display (), gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
             DefaultRootWindow (get_display ()), (int) (left + x), (int) (top + y), &root_x,
             &root_y, &child);
  fake_motion (get_display (), -1, root_x, root_y, 0);
  return TRUE;
}

/* The wheel, a click, a double click or a drag, which may go outside and may have a key pressed
 * during it. */
void
input_use_pointer (Editor *editor, GtkWidget *root)
{
  static const unsigned buttons[] = { 1, 1, 1, 1, 1, 1, 2, 3, 3, 4, 5 };
  g_autoptr (GtkWidget) widget = NULL;
  unsigned button = PICK (buttons);

  editor_catch_up (editor);
  widget = pick_widget (root, one_in (3) ? is_clickable : is_drawing);
  if (widget == NULL || !move_within (widget, 0))
    return;

  g_test_message ("button %u on %s", button, gtk_widget_get_name (widget));
  if (one_in (5))
    {
      fake_button (get_display (), button, TRUE, 0);
      fake_button (get_display (), button, FALSE, 0);
    }
  fake_button (get_display (), button, TRUE, 0);
  for (int moves = button <= 3 ? g_rand_int_range (dice, 0, 3) : 0; moves > 0; moves--)
    {
      move_within (widget, 0.2);
      editor_catch_up (editor);
      if (one_in (8))
        input_press_key (editor);
    }
  fake_button (get_display (), button, FALSE, 0);
}
